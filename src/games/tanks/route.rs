//! Path-finding. One search from the goals outwards serves every tank that shares them.

use crate::sim::{Cell, Direction, Grid};

/// The dearest that one node can be.
pub const MAX_TOLL: u32 = 15;
const FAR: u32 = u32::MAX;

/// What the cheapest way to a goal costs from each node.
#[derive(Clone, Debug)]
pub struct Routes(Grid<u32>);

impl Routes {
    /// Each of `goals` has a cost of its own, and `toll` is from 1 to [`MAX_TOLL`] where a tank can pass. The search
    /// ends early once it has the way from `only_from`.
    pub fn find(
        (columns, rows): (i32, i32),
        mut goals: Vec<(u32, Cell)>,
        toll: impl Fn(Cell) -> Option<u32>,
        only_from: Option<Cell>,
    ) -> Self {
        let mut costs = Grid::new(columns, rows, FAR);
        goals.retain(|(_, node)| costs.contains(*node) && toll(*node).is_some());
        tiny_sort::stable::sort_by(&mut goals, |a, b| b.cmp(a));
        // Tolls are small, so a ring of buckets orders the nodes, in linear time.
        let mut buckets: [Vec<Cell>; MAX_TOLL as usize + 1] = Default::default();
        let bucket = |cost: u32| (cost % (MAX_TOLL + 1)) as usize;
        let mut cost = 0;
        while !goals.is_empty() || buckets.iter().any(|bucket| !bucket.is_empty()) {
            while let Some((_, node)) = goals.pop_if(|(own, _)| *own == cost) {
                if cost < costs[node] {
                    costs[node] = cost;
                    buckets[bucket(cost)].push(node);
                }
            }
            // No toll is zero or a whole turn of the ring, so this bucket gains nothing while it is emptied.
            let mut due = std::mem::take(&mut buckets[bucket(cost)]);
            for &node in due.iter().rev() {
                if only_from == Some(node) {
                    return Self(costs);
                }
                for next in &[node.offset(0, -1), node.offset(1, 0), node.offset(0, 1), node.offset(-1, 0)] {
                    if let Some(known @ &mut FAR) = costs.get_mut(*next)
                        && let Some(toll) = toll(*next)
                    {
                        *known = cost + toll;
                        buckets[bucket(cost + toll)].push(*next);
                    }
                }
            }
            due.clear();
            buckets[bucket(cost)] = due;
            cost += 1;
        }
        Self(costs)
    }

    pub fn cost(&self, node: Cell) -> Option<u32> {
        self.0.get(node).copied().filter(|cost| *cost != FAR)
    }

    /// The next step from `node`, straight on where that is as good. None at a goal, or where there is no way.
    pub fn step(&self, node: Cell, facing: Direction) -> Option<Direction> {
        let here = self.cost(node).unwrap_or(FAR);
        let costed = facing.ahead_first().into_iter().filter_map(|step| Some((self.cost(node.step(step))?, step)));
        costed.filter(|(cost, _)| *cost < here).min_by_key(|(cost, _)| *cost).map(|(_, step)| step)
    }
}
