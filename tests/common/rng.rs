//! A seeded random number generator (SplitMix64), identical on every machine.

pub struct Rng(pub u64);

impl Rng {
    /// Returns an integer in `0..length`.
    pub fn generate_index(&mut self, length: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % length as u64) as usize
    }

    pub fn choose_item<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.generate_index(items.len())]
    }
}
