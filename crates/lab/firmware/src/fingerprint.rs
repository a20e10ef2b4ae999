//! The parts of a fingerprint that follow from the sources alone. They need no build and no target.

use scruple_catalog::{Implementation, Primitive};
use scruple_project::{BuiltFor, Digest, Error, Project};

/// The lab's sources that choose what an image runs and turn that into figures, as they were compiled.
const METHOD_SOURCES: &[&str] = &[
    include_str!("audit/trace.rs"),
    include_str!("audit/tracking.rs"),
    include_str!("audit/trials.rs"),
    include_str!("simulator/chip.rs"),
    include_str!("cost.rs"),
    include_str!("elf.rs"),
    include_str!("figures.rs"),
    scruple_results::FIT_SOURCE,
];

/// What decides how an image is built, besides the settings that its rows record.
const BUILD_SOURCES: &[&str] =
    &[include_str!("../templates/image.rs.jinja"), include_str!("build/rustc_wrapper.rs")];

/// What goes into every image.
pub(crate) fn shared_by_images(project: &Project) -> Result<Digest, Error> {
    Ok(Digest::joined([
        project.crates_digest(["scruple_embedded"], BuiltFor::Firmware)?,
        project.files_digest(&["embedded/plan.x"])?,
        Digest::of_code(BUILD_SOURCES.iter().copied()),
    ]))
}

/// Hashes all that measures on Cortex-M: the firmware, the model's timing and the method.
pub fn harness_digest(project: &Project) -> Result<Digest, Error> {
    let lab = [METHOD_SOURCES, scruple_simulator::TIMING_SOURCES].concat();
    Ok(Digest::joined([shared_by_images(project)?, Digest::of_code(lab)]))
}

/// Hashes an implementation's sources, its measured lengths and its known answers.
pub fn code_digest(
    project: &Project,
    primitive: &Primitive,
    implementation: &Implementation,
) -> Result<Digest, Error> {
    let lengths = format!("{:?} {}", primitive.shape(), primitive.block_bytes);
    Ok(Digest::joined([
        project.crates_digest(implementation.crates(), BuiltFor::Firmware)?,
        project.files_digest(&[scruple_vectors::own_path(project.root(), primitive)])?,
        Digest::of([implementation.adapter_type(primitive), lengths]),
    ]))
}
