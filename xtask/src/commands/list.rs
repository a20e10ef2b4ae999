use super::{Lab, Outcome};
use crate::output::{self, cells};
use anyhow::Result;
use scruple_catalog::Primitive;
use serde_json::Value;

/// Print the catalogue
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask list --only 'ascon-*'")]
pub struct Arguments {
    /// Ids or globs, separated by commas
    #[arg(long, value_name = "IDS", value_delimiter = ',', default_value = "*")]
    only: Vec<String>,
    /// Print every fact, as a JSON array
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, lab: &Lab) -> Result<Outcome> {
        let primitives = lab.catalog.matching(&self.only)?;
        if self.json {
            output::json(&primitives.into_iter().map(facts).collect::<Result<Vec<_>>>()?)?;
        } else {
            let header =
                ["id", "kind", "status", "evidence", "default", "implementations", "protocols"];
            output::table(&header, primitives.into_iter().map(row))?;
        }
        Ok(Outcome::Done)
    }
}

fn names(primitive: &Primitive) -> Vec<&str> {
    primitive.implementations_with(false).map(|each| &*each.name).collect()
}

/// The entry, with our implementations by name and all types apart.
fn facts(primitive: &Primitive) -> Result<Value> {
    let mut facts = serde_json::to_value(primitive)?;
    facts["types"] = std::mem::replace(&mut facts["implementations"], names(primitive).into());
    Ok(facts)
}

fn row(primitive: &Primitive) -> Vec<String> {
    let Primitive { id, kind, status, evidence, protocols, .. } = primitive;
    let default = if primitive.default { "yes" } else { "" };
    cells![id, kind, status, evidence, default, names(primitive).join(", "), protocols.join(", ")]
}
