//! Says which primitive each file of known answers is for.

use crate::{Error, Lab, Result, error::refuse};
use scruple_catalog::{Evidence, Primitive};
use scruple_vectors::VectorFile;
use std::path::PathBuf;

/// A path, with a primitive that it holds vectors of.
pub type Assigned<'a> = (PathBuf, &'a Primitive);

/// Gives each of `paths` to the primitive `named`, else to those that it names itself. Ids that
/// have no code are an error, unless they may be added to `skipped`.
pub fn assign<'a>(
    lab: &'a Lab,
    paths: Vec<PathBuf>,
    named: Option<&str>,
    mut skipped: Option<&mut Vec<String>>,
) -> Result<Vec<Assigned<'a>>> {
    let named = named.map(|id| with_code(lab, id)).transpose()?;
    let mut files = Vec::new();
    for path in paths {
        let primitives = match named {
            Some(primitive) => vec![Ok(primitive)],
            None => primitives_of(lab, &VectorFile::open(&path)?),
        };
        for primitive in primitives {
            match (primitive, &mut skipped) {
                (Ok(primitive), _) => files.push((path.clone(), primitive)),
                (Err((id, _)), Some(skipped)) => skipped.push(id),
                (Err((_, error)), None) => refuse!(
                    "{}: {error}; name one with --primitive, or pass --skip-unknown",
                    path.display()
                ),
            }
        }
    }
    Ok(files)
}

/// A primitive with code, or an id and why it is none.
type Known<'a> = Result<&'a Primitive, (String, Error)>;

/// What a file's ids name or, if that is nothing, what its records do.
fn primitives_of<'a>(lab: &'a Lab, file: &VectorFile) -> Vec<Known<'a>> {
    let known = |id: String| with_code(lab, &id).map_err(|error| (id, error));
    let by_id = Vec::from_iter(file.ids().into_iter().map(known));
    let [Err((id, _))] = &by_id[..] else { return by_id };
    match file.named_among(lab.catalog.primitives()) {
        Ok(named) if named.is_empty() => by_id,
        Ok(named) => named.into_iter().map(Ok).collect(),
        // It may be a README, which `--skip-unknown` passes over.
        Err(unreadable) => vec![Err((id.clone(), unreadable.into()))],
    }
}

fn with_code<'a>(lab: &'a Lab, id: &str) -> Result<&'a Primitive> {
    let primitive = lab.catalog.get(id)?;
    if primitive.evidence == Evidence::Unavailable {
        refuse!("{id} is unavailable and has no code");
    }
    Ok(primitive)
}
