//! Large allocations that may fail. All skies on a page share one memory, and an abort would stop them all.

/// Bytes. An allocation of this size leaves as much again free, for the small ones that cannot fail.
const LARGE: usize = 4 << 20;

#[derive(Debug)]
pub struct OutOfMemory;

/// An empty vector that can hold `length` items.
pub fn room_for<Item>(length: usize) -> Result<Vec<Item>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(length).or(Err(OutOfMemory))?;
    if length * size_of::<Item>() > LARGE {
        std::hint::black_box(room_for::<u8>(LARGE)?);
    }
    Ok(items)
}

/// As `vec![item; length]`.
pub fn filled<Item: Copy>(item: Item, length: usize) -> Result<Vec<Item>, OutOfMemory> {
    let mut items = room_for(length)?;
    items.resize(length, item);
    Ok(items)
}
