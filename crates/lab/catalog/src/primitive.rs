use crate::{
    Case, CoreCalls, DEFAULT_BYTES, DataBound, Field, Flow, Implementation, Kind, LONG_BYTES,
    LONG_SIGNED_BYTES, Lengths, Operation, PUBLIC_KEY_BYTES, Shape,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt, path::PathBuf};

/// One primitive at one set of parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Primitive {
    /// Its name in results, vector files and commands, such as `present-80`.
    pub id: String,
    /// Its name in print, such as `PRESENT-80`.
    pub name: String,
    /// The entry that lists it.
    pub family: String,
    /// What it does.
    pub kind: Kind,
    /// Whether it should be shipped today. Model-labelled.
    pub status: Status,
    /// Why, in one line.
    pub reason: String,
    /// Where to read more about that.
    pub citation: String,
    /// What makes it unsafe, or no rival, where others of its kind would do. `pick` offers such a
    /// primitive only when it is named, and then prints this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caution: Option<String>,
    /// The names of the protocols that require it. They come from `protocols.toml`, not the entry.
    #[serde(default)]
    pub protocols: Vec<String>,
    /// How well our code is known to be this primitive.
    pub evidence: Evidence,
    /// The outside vectors that it passes, or what is missing.
    pub evidence_note: String,
    /// Bits of security against the best known key recovery, or collision for a hash. For a
    /// public-key system, as conjectured.
    pub security_bits: u32,
    /// When this version was published.
    pub year: u16,
    /// How it is built, or the hard problem that it rests on, in a few words.
    pub structure: String,
    /// Its rounds, where one number says it.
    #[serde(default)]
    pub rounds: Option<u32>,
    /// The standards that specify it.
    #[serde(default)]
    pub standards: Vec<String>,
    /// The key.
    #[serde(default)]
    pub key_bytes: Lengths,
    /// The nonce or IV.
    #[serde(default)]
    pub nonce_bytes: Lengths,
    /// The tag or digest.
    #[serde(default)]
    pub tag_bytes: Lengths,
    /// The lengths that `verify` also checks, through the calls that take them at run time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standard_lengths: Option<crate::StandardLengths>,
    /// The block, or the bytes that one step takes in or gives out (a rate, rounded up).
    #[serde(default)]
    pub block_bytes: usize,
    /// The most that one call can derive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub longest_output_bytes: Option<usize>,
    /// The encoding of a public key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub public_key_bytes: Option<usize>,
    /// The encoding of the secret key that goes with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret_key_bytes: Option<usize>,
    /// What a public-key system sends: a signature, an encapsulation, or in an agreement a key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent_bytes: Option<usize>,
    /// Whether a public-key system is believed to resist quantum computers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub post_quantum: bool,
    /// What a signature system's time grows with, as the message does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message_hash: Option<MessageHash>,
    /// The system that eBATS measured, where this one stands in its place.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub successor_of: Option<String>,
    /// What of a public-key system also runs on Cortex-M.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firmware: Option<OnFirmware>,
    /// How the fields of a public-key record are put together from those of an outside file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answer_fields: BTreeMap<String, String>,
    /// For a mode: the id of the primitive that it runs on.
    #[serde(default)]
    pub core: Option<String>,
    /// For a mode: how often it calls that primitive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub core_calls: Option<CoreCalls>,
    /// What limits the data under one key, where that is recorded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data_bound: Option<DataBound>,
    /// Whom it is timed against beside its own peers, as `id/implementation`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<String>,
    /// Whether it is measured when nothing else is asked for.
    #[serde(default)]
    pub default: bool,
    /// Its known answers, if they are not in the project's `vectors/`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vectors: Option<PathBuf>,
    /// Its Verilog, if it has any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub circuits: Option<crate::Designs>,
    /// Our implementations, then the peers.
    #[serde(default)]
    pub implementations: Vec<Implementation>,
}

/// Whether a primitive should be shipped today.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// For a new design: current at NIST or the IETF, with a library for the other end, and with 112
    /// bits of security or more.
    Recommended,
    /// Unbroken, but seldom spoken, little analysed, or with a short key or block.
    Niche,
    /// Superseded; not to ship.
    Historic,
    /// Practically attacked, or withdrawn.
    Broken,
}

/// How well our code is known to be the primitive that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    /// It passes outside vectors.
    Verified,
    /// Written from a specification, with no or weak outside vectors.
    Unconfirmed,
    /// No specification was to be had, so there is no code.
    Unavailable,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

impl Primitive {
    /// The lengths at which it is measured.
    pub fn shape(&self) -> Shape {
        Shape {
            key_bytes: self.key_bytes.measured(),
            nonce_bytes: self.nonce_bytes.measured(),
            tag_bytes: self.tag_bytes.measured(),
        }
    }

    /// Whether it is a key wrap: an AEAD with no nonce and no associated data, whose tag comes first.
    pub fn wraps_keys(&self) -> bool {
        self.kind == Kind::Aead && self.nonce_bytes == Lengths::Fixed(0)
    }

    /// Whether it has associated data, or a derivation's context.
    pub fn takes_ad(&self) -> bool {
        self.kind.takes_ad() && !self.wraps_keys()
    }

    /// The most bytes that one call takes or derives. CCM writes the length into the bytes that its
    /// nonce leaves of a block. Whatever else can be advised takes more than the 1 GiB that can be priced.
    pub fn longest_message(&self) -> usize {
        if self.data_bound != Some(DataBound::Ccm) {
            return self.longest_output_bytes.unwrap_or(usize::MAX);
        }
        let length_bits = 8 * 15_usize.saturating_sub(self.shape().nonce_bytes) as u32;
        1_usize.checked_shl(length_bits).map_or(usize::MAX, |limit| limit - 1)
    }

    /// Those of the key and the inputs of `flow` that an attacker must not learn. What is signed is
    /// not among them.
    pub fn secrets_of(&self, flow: &Flow) -> Vec<Field> {
        let is_signed = |field| (self.kind, field) == (Kind::Signature, Field::Message);
        let taken = flow.key.iter().chain(flow.inputs).copied();
        taken.filter(|&field| field.is_secret() && !is_signed(field)).collect()
    }

    /// The implementation called `name`.
    pub fn implementation(&self, name: &str) -> Option<&Implementation> {
        self.implementations.iter().find(|implementation| implementation.name == name)
    }

    /// Our implementations and, if asked for, the peers that build anywhere.
    pub fn implementations_with(&self, peers: bool) -> impl Iterator<Item = &Implementation> {
        self.implementations
            .iter()
            .filter(move |each| !each.is_peer() || (peers && !each.is_openssl()))
    }

    /// Those of them that build for the host.
    pub fn host_implementations(&self, peers: bool) -> impl Iterator<Item = &Implementation> {
        self.implementations_with(peers).filter(|each| each.builds_for(None))
    }

    /// The message lengths at which it is measured on the host, unless others are asked for.
    pub fn host_lengths(&self) -> Vec<usize> {
        match self.kind {
            Kind::Signature if !self.only_verifies() => {
                [PUBLIC_KEY_BYTES, LONG_SIGNED_BYTES].concat()
            }
            kind if kind.is_public_key() => PUBLIC_KEY_BYTES.to_vec(),
            _ => [DEFAULT_BYTES, &[LONG_BYTES]].concat(),
        }
    }

    /// The operations on a message that are measured.
    pub fn message_operations(&self) -> Vec<Operation> {
        let mut operations = vec![self.kind.forward()];
        operations.extend(self.kind.backward());
        if self.kind == Kind::Block {
            // RustCrypto's `ctr` counts in whole 32-bit words.
            operations.extend(self.block_bytes.is_multiple_of(4).then_some(Operation::Ctr));
            operations.push(Operation::CbcEncrypt);
        }
        operations
    }

    /// All that is timed for `implementation`, at those of these lengths that it takes. Only an AEAD
    /// takes `ad_bytes`.
    pub fn cases(
        &self,
        implementation: &Implementation,
        lengths: &[usize],
        ad_bytes: usize,
    ) -> Vec<Case> {
        if self.kind.is_public_key() {
            return self.public_key_cases(implementation, lengths);
        }
        let ad_bytes = if self.takes_ad() { ad_bytes } else { 0 };
        let key_setups = [
            self.kind.has_key_setup().then_some(Operation::KeySetup),
            implementation.encrypt_type.is_some().then_some(Operation::EncryptKeySetup),
        ];
        let messages = self.message_operations().into_iter().flat_map(|operation| {
            let taken = lengths.iter().filter(|&&bytes| bytes <= self.longest_message());
            taken.map(move |&bytes| Case { operation, bytes, ad_bytes })
        });
        key_setups.into_iter().flatten().map(Case::without_length).chain(messages).collect()
    }
}

/// How a signature system hashes its message.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MessageHash {
    /// The hash's id.
    pub id: String,
    /// Whether signing goes over the message twice.
    #[serde(default)]
    pub twice_to_sign: bool,
}

/// What of a public-key system also runs on Cortex-M.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "true, or a list of operations")]
pub enum OnFirmware {
    /// Every operation, or none.
    All(bool),
    /// These operations.
    Only(Vec<Operation>),
}
