//! Makes a catalogue entry from what the compiler says of a type.

use super::FAMILY;
use crate::{Error, Lab, Progress, Result, error::refuse};
use scruple_catalog::{Evidence, Implementation, Kind, Lengths, Primitive, Status};
use scruple_project::OutsideCrate;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// The step of a type that declares no block size. Only the choice of test lengths depends on it.
const ASSUMED_BLOCK_BYTES: usize = 16;
const XOF_OUTPUT_BYTES: usize = 32;

/// The crate with a kind's traits, the version of it that the lab uses, and the traits needed.
fn requirements(
    kind: Kind,
    extendable: bool,
) -> (&'static str, &'static str, &'static [&'static str]) {
    match kind {
        Kind::Block => ("cipher", "0.5", &["KeyInit", "BlockCipherEncrypt", "BlockCipherDecrypt"]),
        Kind::Stream => ("cipher", "0.5", &["KeyIvInit", "StreamCipher"]),
        Kind::Hash if extendable => ("digest", "0.11", &["Default", "ExtendableOutput"]),
        Kind::Hash => ("digest", "0.11", &["Default", "FixedOutput"]),
        Kind::Mac => ("digest", "0.11", &["KeyInit", "Clone", "FixedOutput", "MacMarker"]),
        _ => ("aead", "0.6", &["KeyInit", "AeadInOut"]),
    }
}

pub fn discover(
    lab: &Lab,
    outside: &OutsideCrate,
    type_path: &str,
    kind: Kind,
    name: Option<&str>,
) -> Result<Primitive> {
    let mut implementation: Implementation =
        entry(json!({ "name": "fast", "type": type_path, "constant_time": false }));
    if !implementation.crates().contains(&*outside.library) {
        refuse!(
            "--type {type_path} is not in the crate given: its path must start with {}::",
            outside.library
        );
    }
    let traits = {
        let _progress = Progress::spinner(format!("inspecting {type_path}"));
        let traits = scruple_host::inspect(&lab.project, type_path, implementation.crates());
        traits.map_err(|error| {
            Error::BadInput(format!(
                "{type_path} is not a public type of a crate that compiles; {error}"
            ))
        })?
    };
    let size = |name: &str| traits.get(name).copied();
    let extendable =
        kind == Kind::Hash && size("FixedOutput").is_none() && size("ExtendableOutput").is_some();
    let (source, version, needed) = requirements(kind, extendable);
    let lacking: Vec<_> = needed.iter().copied().filter(|name| size(name).is_none()).collect();
    if !lacking.is_empty() {
        let lacking = lacking.join(", ");
        let is_other =
            |wanted: &str| !wanted.trim_start_matches(['^', '=', '~']).starts_with(version);
        match outside.requirements.iter().find(|(name, wanted)| name == source && is_other(wanted))
        {
            Some((_, wanted)) => refuse!(
                "{type_path} is written for another version of the traits: {source} {wanted}. \
                 Move it to {source} {version}, whose {lacking} it lacks"
            ),
            None => refuse!(
                "{type_path} lacks {lacking}; --kind {kind} needs {} ({source} {version})",
                needed.join(", ")
            ),
        }
    }

    implementation.adapter = extendable.then(|| "Xof".into());
    let fixed =
        |names: &[&str]| Lengths::Fixed(names.iter().find_map(|name| size(name)).unwrap_or(0));
    let (key, nonce, tag): (&[_], &[_], &[_]) = match kind {
        Kind::Block => (&["KeyInit"], &[], &[]),
        Kind::Stream => (&["KeyIvInit"], &["IvSizeUser"], &[]),
        Kind::Hash => (&[], &[], &["FixedOutput"]),
        Kind::Mac => (&["KeyInit"], &[], &["FixedOutput"]),
        _ => (&["KeyInit"], &["AeadCore"], &["AeadInOut"]),
    };
    let name = name.unwrap_or_else(|| {
        type_path.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(type_path)
    });
    let any_output = Lengths::Range { measured: XOF_OUTPUT_BYTES, min: 1, max: None };
    Ok(entry(json!({
        "id": free_id(lab, name),
        "name": name,
        "family": FAMILY,
        "kind": kind,
        "status": Status::Niche,
        "reason": "Supplied by the user; its security has not been rated here.",
        "citation": "None.",
        "evidence": Evidence::Unconfirmed,
        "evidence_note": "No known answers were given: checked by round trip, and each target against the host.",
        "security_bits": 0,
        "year": 0,
        "structure": type_path,
        "key_bytes": fixed(key),
        "nonce_bytes": fixed(nonce),
        "tag_bytes": if extendable { any_output } else { fixed(tag) },
        "block_bytes": size("BlockSizeUser").unwrap_or(ASSUMED_BLOCK_BYTES),
        "implementations": [implementation],
    })))
}

/// These facts, with the defaults that an entry in the catalogue has for the rest.
fn entry<T: DeserializeOwned>(facts: Value) -> T {
    serde_json::from_value(facts).expect("these are the fields of an entry")
}

/// `name` as an id that the catalogue does not have.
fn free_id(lab: &Lab, name: &str) -> String {
    let words: Vec<_> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id = words.join("-").to_ascii_lowercase();
    if id.is_empty() || lab.catalog.get(&id).is_ok() {
        format!("own-{id}").trim_end_matches('-').into()
    } else {
        id
    }
}
