//! Answers the questions of `pick`. The advisor only reads results, so this has the lab link and
//! model whatever it lacks.
//!
//! A [`DeviceQuestion`] gives a [`Device`]. There, a [`Contest`] finds the best primitive of a kind, a
//! [`Set`] the best way to build several together, and a [`CircuitAnswer`] the best circuit.

mod circuit;
mod contest;
mod device;
mod set;

pub use circuit::CircuitAnswer;
pub use contest::{Answer, Contest};
pub use device::{Device, DeviceQuestion};
pub use set::{Set, SetAnswer};

use scruple_measure::{Error, Lab};

/// The advisor fails only for want of figures or files.
fn refusal(why: impl ToString) -> Error {
    Error::BadInput(why.to_string())
}

fn note_on_path(lab: &Lab) -> Option<String> {
    let note = "The dependency's path is this program's copy of the sources, in a cache. \
                For a lasting one, use a clone or its git URL.";
    lab.is_installed.then(|| note.into())
}
