//! The separate patches of ink in a picture.

/// Pixels of ink that touch each other. `right` and `bottom` lie just outside it.
pub struct InkPatch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
    /// Where each of its pixels is in the picture.
    pub indices: Vec<usize>,
}

/// From rows of pixels that are ink or not, in the order of their first pixels.
pub fn patches(width: usize, mut is_ink: Vec<bool>) -> Vec<InkPatch> {
    let mut patches = Vec::new();
    let mut waiting = Vec::new();
    for first in 0..is_ink.len() {
        if !is_ink[first] {
            continue;
        }
        let mut patch =
            InkPatch { left: width, top: first / width, right: 0, bottom: 0, indices: Vec::new() };
        waiting.push(first);
        while let Some(index) = waiting.pop() {
            if is_ink.get(index) != Some(&true) {
                continue;
            }
            is_ink[index] = false;
            let column = index % width;
            patch.left = patch.left.min(column);
            patch.right = patch.right.max(column + 1);
            patch.bottom = patch.bottom.max(index / width + 1);
            patch.indices.push(index);

            let left = index - usize::from(column > 0);
            let right = index + usize::from(column + 1 < width);
            waiting.extend_from_slice(&[left, right, index.wrapping_sub(width), index + width]);
        }
        patches.push(patch);
    }
    patches
}
