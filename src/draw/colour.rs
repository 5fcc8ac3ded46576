//! Colours, and the two palettes.

use std::ops::Index;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colour {
    pub r: u8,
    pub g: u8,
    pub b: u8,
    pub a: u8,
}

impl Colour {
    pub const INK: Self = Self::hex(0x0d1020);
    pub const FIELD: Self = Self::hex(0x131830);
    pub const PANEL: Self = Self::hex(0x1c2344);
    pub const LINE: Self = Self::hex(0x2c3563);
    pub const TEXT: Self = Self::hex(0xf2f4ff);
    pub const DIM: Self = Self::hex(0x97a0cc);
    pub const STEEL: Self = Self::hex(0x6b7599);
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        Self { r: (rgb >> 16) as u8, g: (rgb >> 8) as u8, b: rgb as u8, a: 255 }
    }

    /// The same colour, with its opacity multiplied.
    pub fn alpha(self, share: f32) -> Self {
        Self { a: (f32::from(self.a) * share.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |from: u8, to: u8| (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8;
        Self { r: mix(self.r, other.r), g: mix(self.g, other.g), b: mix(self.b, other.b), a: mix(self.a, other.a) }
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::WHITE }, share)
    }

    pub fn darker(self, share: f32) -> Self {
        self.mix(Self { a: self.a, ..Self::INK }, share)
    }

    pub(super) fn premultiplied(self, opacity: u8) -> [u8; 4] {
        let times = |value: u8, share: u8| ((u16::from(value) * u16::from(share) + 255) >> 8) as u8;
        let a = times(self.a, opacity);
        [times(self.r, a), times(self.g, a), times(self.b, a), a]
    }
}

/// A bright colour by name. The palette in use gives its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
}

impl Hue {
    pub const ALL: [Self; 7] =
        [Self::Red, Self::Orange, Self::Yellow, Self::Green, Self::Cyan, Self::Blue, Self::Purple];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette([Colour; 7]);

impl Palette {
    pub const BRIGHT: Self = Self::of([0xff5d73, 0xff9f45, 0xffd95a, 0x5be49b, 0x4fd8e8, 0x5b8cff, 0xb983ff]);
    /// Spread in lightness and along blue to yellow, which stay apart without red or green cones.
    pub const COLOUR_BLIND: Self = Self::of([0xe0551c, 0xf5a31a, 0xfff370, 0x12b3a0, 0xb5ecff, 0x3f7df5, 0xe39ad6]);

    const fn of([a, b, c, d, e, f, g]: [u32; 7]) -> Self {
        use Colour as C;
        Self([C::hex(a), C::hex(b), C::hex(c), C::hex(d), C::hex(e), C::hex(f), C::hex(g)])
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::BRIGHT
    }
}

impl Index<Hue> for Palette {
    type Output = Colour;

    fn index(&self, hue: Hue) -> &Colour {
        &self.0[hue as usize]
    }
}
