//! The manual's page that lists the catalogue.

use crate::{Error, format, render::render};
use scruple_catalog::{Catalog, Kind, Primitive, Protocol};
use serde::Serialize;

#[derive(Serialize)]
struct Page<'a> {
    groups: Vec<KindListing<'a>>,
    protocols: &'a [Protocol],
}

#[derive(Serialize)]
struct KindListing<'a> {
    title: &'static str,
    sizes: &'static str,
    rows: Vec<Listing<'a>>,
}

#[derive(Serialize)]
struct Listing<'a> {
    primitive: &'a Primitive,
    sizes: String,
    implementations: String,
    /// The `fast` type; none if there is no code.
    type_path: Option<&'a str>,
}

/// The text of `docs/catalogue.md`.
pub fn catalogue_page(catalog: &Catalog) -> Result<String, Error> {
    let group = |&kind: &Kind| KindListing {
        title: format::kind(kind),
        sizes: match kind {
            Kind::Block => "key / block",
            Kind::Stream => "key / IV",
            Kind::Hash => "digest",
            Kind::Mac => "key / tag",
            Kind::Kdf => "key / salt",
            Kind::Aead => "key / nonce / tag",
            _ => "public key / secret key",
        },
        rows: catalog.primitives().iter().filter(|each| each.kind == kind).map(row).collect(),
    };
    let groups = Vec::from_iter(Kind::ALL.iter().map(group).filter(|group| !group.rows.is_empty()));
    Ok(render("catalogue.md", &Page { groups, protocols: catalog.protocols() })?)
}

fn row(primitive: &Primitive) -> Listing<'_> {
    let Primitive {
        key_bytes: key, nonce_bytes: nonce, tag_bytes: tag, block_bytes: block, ..
    } = primitive;
    let sizes = match (primitive.kind, primitive.public_key_bytes.zip(primitive.secret_key_bytes)) {
        (Kind::Block, _) => format!("{key} / {block}"),
        (Kind::Stream | Kind::Kdf, _) => format!("{key} / {nonce}"),
        (Kind::Hash, _) => tag.to_string(),
        (Kind::Mac, _) => format!("{key} / {tag}"),
        (Kind::Aead, _) => format!("{key} / {nonce} / {tag}"),
        (_, keys) => {
            keys.map(|(public, secret)| format!("{public} / {secret}")).unwrap_or_default()
        }
    };
    let names = primitive.implementations_with(false).map(|each| &*each.name);
    Listing {
        primitive,
        sizes,
        implementations: Vec::from_iter(names).join(", "),
        type_path: primitive.implementation("fast").map(|fast| &*fast.type_path),
    }
}
