//! What the figures and labels mean, and where each setting's rows came from.

use super::published;
use crate::{data::Data, document::Section};

const TERMS: &[(&str, &str)] = &[
    (
        "measured",
        "Read from real hardware. On a host, the median of samples that vary from run to run.",
    ),
    (
        "noisy",
        "A host's figure whose quartiles lie over 15% apart, or that is a quarter above that of a \
         much longer message. It names no winner. After ± comes half the distance of the quartiles.",
    ),
    (
        "modelled",
        "From Scruple's cycle model, running the real firmware. Its known error and what it leaves \
         out are in the project's docs.",
    ),
    (
        "published",
        "Someone else's figure, for their code on their platform, cited. Never ranked with ours.",
    ),
    (
        "A message",
        "Nonce set-up, associated data (AD) and tag, without key set-up. A block cipher works on \
         whole blocks, in parallel where it can; CTR and CBC show it inside a mode.",
    ),
    (
        "Flash",
        "What a minimal image grows by, key set-up included. The compiler's mem* helpers, which \
         most firmware has already, are given apart, and count in charts, budgets and winners.",
    ),
    ("RAM", "The primitive's state plus its deepest stack, without the caller's buffers."),
    ("Builds", "fast is compiled at opt-level 3 and compact at z, unless -O gives another level."),
    (
        "Cost model",
        "Fitted to runs at many lengths. A message of whole blocks costs about the fixed part \
         (set-up and finish), its first block, each middle block and its last; associated data \
         adds its own three. The last is below zero where the first pays for a whole batch.",
    ),
    (
        "Audit",
        "The simulator followed the secrets through the compiled firmware, and looked for a branch, an \
         address or an instruction's time that depends on them. That is evidence on the paths tried, and \
         says nothing of power or fault attacks. On a host or a board only the claim is shown.",
    ),
    (
        "Public-key systems",
        "Each sample is one call with seeded randomness, on keys that are already read. Overhead is \
         what is sent besides the message. Where a message is too long for the system, or the system \
         carries only keys, the encryption is hybrid: ChaCha20-Poly1305 takes the message.",
    ),
    (
        "Status",
        "recommended: a current standard with 112 bits of security or more. niche: unbroken, but \
         with a short key, block or tag, or little analysis. historic: superseded. broken: \
         practically attacked, or withdrawn. Statuses and security levels are model-labelled.",
    ),
    (
        "Evidence",
        "verified: passes outside test vectors. unconfirmed: written from a specification, with no \
         or weak outside vectors. unavailable: no specification was to be had, so there is no code.",
    ),
];

pub fn section(data: &Data) -> Section {
    let mut section = Section::new("Method", "Method").with_prose(
        "Every build gave a known answer on its target before it was timed. Figures from different \
         machines, compilers or wait states never share a ranking. results.csv has every figure. \
         None of this code has had a security audit.",
    );
    section.facts.extend(TERMS.iter().map(|&(term, meaning)| (term.into(), meaning.into())));
    section.facts.extend(data.places.iter().map(|place| (place.name.clone(), place.method())));
    section.facts.extend(published::citations(data));
    section
}
