//! What each of the other games' bricks and drops becomes.

pub struct Brick {
    pub theirs: char,
    pub ours: char,
    /// Its entry in the level's legend, where no built-in tile behaves the same.
    pub legend: Option<&'static str>,
}

pub struct Gift {
    pub theirs: &'static str,
    /// Its tile in the `drops` grid.
    pub tile: char,
    /// Its name in `gifts`.
    pub name: &'static str,
}

/// Nothing breaks this tile, so it can drop nothing.
pub const STEEL: char = '#';
/// No built-in brick is dark, and many levels are pictures that need these two.
const DUSK: &str = "(color: \"#4c6694\")";
const SLATE: &str = "(color: \"#565c70\")";

const fn brick(theirs: char, ours: char) -> Brick {
    Brick { theirs, ours, legend: None }
}

const fn own(theirs: char, ours: char, legend: &'static str) -> Brick {
    Brick { theirs, ours, legend: Some(legend) }
}

const fn gift(theirs: &'static str, tile: char, name: &'static str) -> Gift {
    Gift { theirs, tile, name }
}

pub const LBREAKOUT_BRICKS: &[Brick] = &[
    brick('E', STEEL),
    brick('#', '='),
    brick('@', '@'),
    own('a', 'c', DUSK),
    brick('b', '2'),
    brick('c', '3'),
    brick('v', '4'),
    own('x', 'h', "(hits: 1, heals: true)"),
    own('y', 'H', "(hits: 2, heals: true)"),
    brick('z', '+'),
    brick('d', 'r'),
    brick('e', 'o'),
    brick('f', 'g'),
    brick('g', 'b'),
    brick('h', 'y'),
    brick('i', 'p'),
    brick('j', 'w'),
    own('k', 's', SLATE),
    brick('F', 'g'),
    brick('G', 'b'),
    brick('H', 'y'),
    brick('I', 'p'),
    brick('J', 'w'),
    own('K', 's', SLATE),
    brick('*', '*'),
    brick('!', '&'),
];

pub const LBREAKOUT_BONUSES: &[Gift] = &[
    gift("0", '1', "Points200"),
    gift("1", '2', "Points500"),
    gift("2", '3', "Points1000"),
    gift("3", '4', "Points2000"),
    gift("4", '5', "Points5000"),
    gift("5", '6', "Points10000"),
    gift("g", 'g', "Gold"),
    gift("+", 'w', "Wide"),
    gift("-", 'n', "Narrow"),
    gift("l", '+', "Life"),
    gift("s", 's', "Sticky"),
    gift("m", 'e', "Energy"),
    gift("b", 'b', "Ball"),
    gift("w", 'f', "Floor"),
    gift("f", 'i', "Frozen"),
    gift("p", 'l', "Laser"),
    gift("?", '?', "Random"),
    gift(">", '>', "Fast"),
    gift("<", '<', "Slow"),
    gift("j", 'j', "Joker"),
    gift("d", 'd', "Dark"),
    gift("c", 'c', "Chaos"),
    gift("~", '~', "Ghost"),
    gift("!", 'r', "Reset"),
    gift("&", 't', "Extend"),
    gift("*", '*', "Blast"),
    gift("}", '}', "Magnet"),
    gift("{", '{', "Jinx"),
    gift("W", 'k', "Weak"),
];

/// The first also stands for any unknown character.
pub const KBREAKOUT_BRICKS: &[Brick] = &[
    brick('1', 'r'),
    brick('2', 'b'),
    brick('3', 'g'),
    brick('4', 'y'),
    brick('5', 'p'),
    brick('6', 'o'),
    brick('m', '3'),
    brick('u', '%'),
    own('x', '*', "(explodes: Cross)"),
    own('h', '?', "(hidden: true, optional: true)"),
];

pub const KBREAKOUT_GIFTS: &[Gift] = &[
    gift("Gift100Points", '0', "Points100"),
    gift("Gift200Points", '1', "Points200"),
    gift("Gift500Points", '2', "Points500"),
    gift("Gift1000Points", '3', "Points1000"),
    gift("GiftAddLife", '+', "Life"),
    gift("GiftLoseLife", '-', "Skull"),
    gift("GiftNextLevel", 'x', "Skip"),
    gift("GiftMagicEye", 'o', "Reveal"),
    gift("GiftMagicWand", 'v', "Soften"),
    gift("GiftSplitBall", 'm', "Multi"),
    gift("GiftAddBall", 'b', "Ball"),
    gift("GiftUnstoppableBall", 'e', "Energy"),
    gift("GiftBurningBall", '*', "Blast"),
    gift("GiftDecreaseSpeed", '<', "Slow"),
    gift("GiftIncreaseSpeed", '>', "Fast"),
    gift("GiftEnlargeBar", 'w', "Wide"),
    gift("GiftShrinkBar", 'n', "Narrow"),
    gift("GiftStickyBar", 's', "Sticky"),
    gift("GiftMoreExplosion", 'p', "Powder"),
];
