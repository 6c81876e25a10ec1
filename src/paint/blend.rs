//! One colour over another.

use super::palette::Rgba;

/// Red, blue and green, each with 8 bits to spare above it, and a half in each of those lanes.
const LANES: u64 = 0x00ff_00ff_00ff;
const HALVES: u64 = 0x0080_0080_0080;

/// How much of what lies below a colour covers at an alpha, from 0 to 255.
#[inline(always)]
pub fn cover(color: Rgba, alpha: f32) -> u32 {
    // Through `i32`, which wasm converts to much faster.
    (alpha * f32::from(color[3]) + 0.5) as i32 as u32
}

/// Neither colour is premultiplied, since `ImageData` is not.
#[inline(always)]
pub fn over(color: Rgba, cover: u32, below: Rgba) -> Rgba {
    let color = u32::from_le_bytes(color);
    let below = u32::from_le_bytes(below);
    // The colour's share of the result in 256ths, and the result's alpha.
    let (weight, total) = match below >> 24 {
        255 => (cover + (cover >> 7), 255),
        beneath => {
            let total = cover + (beneath * (255 - cover) + 127) / 255;
            (cover * 256 / total.max(1), total)
        }
    };
    // Spread over 64 bits, the channels are far enough apart to share one multiplication.
    let spread = |pixel: u32| u64::from(pixel & 0x00ff_00ff) | u64::from(pixel & 0xff00) << 24;
    let change = spread(color).wrapping_sub(spread(below)).wrapping_mul(weight.into());
    let mixed = (spread(below) << 8).wrapping_add(change).wrapping_add(HALVES) >> 8 & LANES;
    let gathered = (mixed | mixed >> 24) as u32 & 0x00ff_ffff;
    (gathered | total << 24).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn over_is_the_source_over_of_compositing() {
        let color = [250, 128, 3, 204];
        let alphas = [0.0, 0.1, 0.5, 1.0];
        for (alpha, beneath) in alphas.into_iter().flat_map(|alpha| [0, 90, 255].map(|b| (alpha, b))) {
            let below = [10, 200, 255, beneath];
            let result = over(color, cover(color, alpha), below).map(f32::from);
            let top = alpha * 0.8;
            let bottom = f32::from(beneath) / 255.0 * (1.0 - top);
            assert!((result[3] - (top + bottom) * 255.0).abs() <= 1.0);
            for i in 0..3 {
                let exact = f32::from(color[i]) * top + f32::from(below[i]) * bottom;
                assert!((result[i] * result[3] / 255.0 - exact).abs() <= 2.0, "{alpha} over {beneath}");
            }
        }
    }
}
