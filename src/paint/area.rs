//! A box of whole device pixels.

use crate::sim::Vec2;

/// `right` and `bottom` lie just outside it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl Area {
    /// The pixels that come within `reach` of a point along both axes, less any left of or above the view.
    pub fn around(center: Vec2, reach: f64) -> Self {
        let edge = |at: f64| (at as i32).max(0) as u32;
        Self {
            left: edge(center.x - reach),
            top: edge(center.y - reach),
            right: edge((center.x + reach).ceil()),
            bottom: edge((center.y + reach).ceil()),
        }
    }

    /// The least area that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The part of it that lies in `other`, if any does.
    pub fn within(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    #[inline(always)]
    pub fn contains(self, x: u32, y: u32) -> bool {
        (self.top..self.bottom).contains(&y) && (self.left..self.right).contains(&x)
    }

    pub fn width(self) -> u32 {
        self.right - self.left
    }

    pub fn height(self) -> u32 {
        self.bottom - self.top
    }

    pub fn pixels(self) -> usize {
        (self.width() * self.height()) as usize
    }
}
