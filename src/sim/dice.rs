//! Seeded random numbers. Shared links depend on every value, so none may ever change.

/// What a run of numbers is for. Each has its own, so that one count never moves another thing.
#[derive(Clone, Copy)]
pub enum Purpose {
    Star = 1,
    StarPlace = 2,
    Meteor = 3,
    MeteorLattice = 4,
    Galaxy = 5,
    Figure = 6,
}

/// The SplitMix64 generator.
pub struct Dice(u64);

impl Dice {
    /// The numbers of the `index`th thing of its kind. `index` is below 2²⁴.
    pub fn new(seed: u32, purpose: Purpose, index: usize) -> Self {
        Self(scramble(u64::from(seed) << 32 | (purpose as u64) << 24 | index as u64))
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (scramble(self.0) >> 32) as u32
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// 1 or −1.
    pub fn sign(&mut self) -> f64 {
        if self.bits() & 1 == 0 { 1.0 } else { -1.0 }
    }
}

pub fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
