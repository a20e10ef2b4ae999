//! What a program must name to link an implementation.

use crate::{Flow, Implementation, Kind, Primitive, flow};
use serde::Serialize;

/// One type, and the adapters that reach it.
#[derive(Serialize, PartialEq, Eq, PartialOrd, Ord)]
pub struct LinkedType<'a> {
    id: &'a str,
    implementation: &'a str,
    variant: Option<&'a str>,
    adapters: Vec<(&'static str, String)>,
}

impl Primitive {
    /// The links of `code` and of each of its variants.
    pub fn links<'a>(&'a self, code: &'a Implementation) -> impl Iterator<Item = LinkedType<'a>> {
        let variants = [None].into_iter().chain(code.variants.keys().map(|hash| Some(&**hash)));
        variants.map(|variant| {
            let adapters = code.adapters(self, &code.flows(self.kind), variant);
            LinkedType { id: &self.id, implementation: &code.name, variant, adapters }
        })
    }
}

impl Implementation {
    /// The name and the Rust type of each adapter behind `flows`, with the hash called `variant`.
    pub fn adapters(
        &self,
        primitive: &Primitive,
        flows: &[&Flow],
        variant: Option<&str>,
    ) -> Vec<(&'static str, String)> {
        let system = variant.and_then(|hash| self.variants.get(hash)).unwrap_or(&self.type_path);
        let mut names = Vec::from_iter(flows.iter().map(|flow| flow.adapter));
        names.dedup();
        let with_type = |name| match name {
            flow::MAIN => (name, self.adapter_type(primitive)),
            flow::ENCRYPT_ONLY => {
                (name, format!("<{} as Adapter>::EncryptOnly", self.adapter_type(primitive)))
            }
            _ if self.only_verifies() => (name, format!("adapters::{name}Alone<{system}>")),
            _ => (name, format!("adapters::{name}<{system}>")),
        };
        names.into_iter().map(with_type).collect()
    }

    /// The Rust type of its adapter, where the module of adapters is in scope as `adapters`.
    pub fn adapter_type(&self, primitive: &Primitive) -> String {
        let adapter = self.adapter_name(primitive.kind);
        let any_length = primitive.key_bytes.is_variable() || primitive.nonce_bytes.is_variable();
        let mut parameters = vec![self.type_path.as_str()];
        if primitive.kind == Kind::Block && (any_length || self.encrypt_type.is_some()) {
            parameters.push(self.encrypt_type.as_ref().unwrap_or(&self.type_path));
        }
        parameters.extend(any_length.then_some("true"));
        format!("adapters::{adapter}<{}>", parameters.join(", "))
    }
}
