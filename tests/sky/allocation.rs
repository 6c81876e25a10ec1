//! A steady frame allocates nothing, even while pointers come and go.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use crate::common::*;
use starwell::{Picture, Preset, View};

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn only_the_first_frame_allocates() {
    for preset in [Preset::Company, Preset::Galaxy] {
        let mut world = sky(7, preset);
        let (mut picture, view) = (Picture::default(), View::new(&world, 1.0));
        picture.paint(&world, view);
        let before = ALLOCATIONS.get();
        assert!(before > 0);
        for frame in 0..100 {
            for id in 3 * frame..3 * frame + 3 {
                world.release(id - 10);
                world.point(id, f64::from(id * 37 % 800), 200.0);
            }
            world.tick(STEP);
            picture.paint(&world, view);
        }
        assert_eq!(ALLOCATIONS.get(), before);
    }
}
