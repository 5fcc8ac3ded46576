//! The commented level that `quadcade new` writes, made from a game's table.

use super::{Envelope, Kind, Schema};

impl Schema {
    pub fn starter_text(&self) -> String {
        let starter = Envelope::parse(self.starter).expect("the starter is a valid level");
        let mut lines = vec![
            format!("// A {} stage. Run `quadcade play` on this file, and each save shows at once.", self.name),
            "// `quadcade check` finds mistakes. Remove the // before a field to use it.".into(),
            format!("{}(", self.name),
        ];
        let mut fields: Vec<_> = self.all_fields().collect();
        tiny_sort::stable::sort_by_key(&mut fields, |field| matches!(field.kind, Kind::Grid(_)));
        for field in fields {
            lines.push(format!("    // {}", field.about));
            match field.kind {
                Kind::Grid(tiles) => {
                    let width = tiles.iter().map(|tile| tile.symbols.chars().count()).max().unwrap_or(1);
                    lines.push(format!("    //   {:width$}  Empty, as is a space.", '.'));
                    lines.extend(
                        tiles.iter().map(|t| format!("    //   {:width$}  {}: {}", t.symbols, t.name, t.about)),
                    );
                }
                Kind::Whole(low, high) if low == high => {}
                Kind::Whole(..) | Kind::Number(..) | Kind::Choice(_) => {
                    let default = if field.default.is_empty() {
                        String::new()
                    } else {
                        format!("; {} if left out", field.default)
                    };
                    lines.push(format!("    // It is {}{default}.", field.expectation()));
                }
                Kind::Text | Kind::Flag | Kind::Other => {}
            }
            match (starter.entry(field.name).map(|entry| entry.value), field.kind) {
                (Some(grid), Kind::Grid(_)) => {
                    lines.push(format!("    {}: [", field.name));
                    lines.extend(grid.items().unwrap_or_default().iter().map(|row| format!("        {},", row.ron)));
                    lines.push("    ],".into());
                }
                (Some(value), _) => lines.push(format!("    {}: {},", field.name, value.ron)),
                (None, _) => lines.push(format!("    // {}: {},", field.name, field.example)),
            }
            lines.push(String::new());
        }
        lines.pop();
        lines.join("\n") + "\n)\n"
    }
}
