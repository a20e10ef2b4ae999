//! The flags that several commands share.

mod chip;
mod guest;
mod image;
mod request;
mod selection;

pub use chip::ChipFlags;
pub use image::{ImageFlags, read_image, stopped};
pub use request::{ModelFlags, RequestFlags, parse_opt, parse_processor};
pub use selection::{Selection, parse_kind};
