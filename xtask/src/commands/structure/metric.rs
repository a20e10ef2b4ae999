use super::power_of_two;
use crate::{commands::Outcome, output};
use anyhow::{Result, bail};
use clap::value_parser;
use scruple_advisor::units;
use scruple_structure::{Codes, Layers, Merit, Network, WORD_BITS, cases, search};

/// The bound, tables, look-ups and eta of one nested SPN or Feistel network
#[derive(clap::Args)]
#[command(after_help = "L,M,N is L codes (2M, M, M+1) over GF(2^N).\n\n\
    Example, the structure of AES: cargo xtask structure metric --lower 4,4,8 --higher 4,4,8")]
pub struct One {
    /// An SPN's lower layer, or its only one
    #[arg(long, value_name = "L,M,N")]
    lower: Option<Codes>,
    /// A nested SPN's higher layer
    #[arg(long, value_name = "L,M,N", requires = "lower")]
    higher: Option<Codes>,
    /// The layer in a Feistel network's round function
    #[arg(long, value_name = "L,M,N", conflicts_with_all = ["lower", "higher"])]
    feistel: Option<Codes>,
    /// That layer's branch number, if it is not MDS
    #[arg(long, value_name = "B", conflicts_with = "lower")]
    branch_number: Option<u32>,
    /// The width of the S-box
    #[arg(long, value_name = "BITS", default_value_t = 8)]
    sbox_bits: u32,
    /// -log2 of the S-box's worst probability [default: 2 for 4 bits, 6 for 8]
    #[arg(long, value_name = "BITS")]
    sbox_security: Option<f64>,
    /// The width of the block
    #[arg(long, value_name = "BITS", default_value_t = 128)]
    block_bits: u32,
    #[command(flatten)]
    goal: SecurityGoal,
}

/// The metric of Xiao and Heys's cases N1 to N12 and F1 to F6
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure cases --security 256")]
pub struct Cases {
    #[command(flatten)]
    goal: SecurityGoal,
}

/// Rank the structures whose tables fit a budget
#[derive(clap::Args)]
#[command(after_help = "Example: cargo xtask structure search --table-bytes 4k --word 64")]
pub struct Search {
    /// The budget, such as 4096 or 4k
    #[arg(long, value_name = "SIZE", value_parser = units::bytes)]
    table_bytes: u64,
    /// The word size to rank by: 8, 32 or 64
    #[arg(long, value_name = "BITS", default_value = "32", value_parser = parse_word)]
    word: u32,
    /// The width of the block
    #[arg(long, value_name = "BITS", default_value_t = 128)]
    block_bits: u32,
    /// Only the best N
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    top: Option<u16>,
    #[command(flatten)]
    goal: SecurityGoal,
}

#[derive(clap::Args)]
struct SecurityGoal {
    /// Count the rounds that bound every characteristic by 2^-BITS
    #[arg(long, value_name = "BITS", default_value_t = 128, value_parser = value_parser!(u16).range(1..=4096))]
    security: u16,
}

fn parse_word(text: &str) -> Result<u32, &'static str> {
    text.parse().ok().filter(|bits| WORD_BITS.contains(bits)).ok_or("write 8, 32 or 64")
}

impl SecurityGoal {
    fn print(&self, networks: &[Network], json: bool) -> Result<()> {
        let all = Vec::from_iter(networks.iter().map(|&it| Merit::of(it, self.security)));
        if json {
            return output::json(&all);
        }
        let goal = format!("rounds for 2^-{}", self.security);
        let labels = ["case", "structure", "4 rounds", &goal, "table bytes", "look-ups", "eta"];
        let rows = all.iter().map(|each| {
            vec![
                each.case.unwrap_or("-").into(),
                each.network.to_string(),
                power_of_two(-each.security_bits_in_4_rounds),
                each.rounds_needed.to_string(),
                each.table_bytes.to_string(),
                Vec::from_iter(each.lookups.values().map(u64::to_string)).join(" / "),
                Vec::from_iter(each.eta.values().map(|eta| format!("{eta:.2}"))).join(" / "),
            ]
        });
        output::table(&labels, rows)?;
        output::line(
            "\nLook-ups and eta are for 8 / 32 / 64-bit words. Look-ups are for four rounds of an \
             SPN, and one of a Feistel network.",
        )
    }
}

impl One {
    pub fn run(self, json: bool) -> Result<()> {
        let layers = match (self.lower, self.higher, self.feistel, self.branch_number) {
            (Some(lower), Some(higher), ..) => Layers::Nested { lower, higher },
            (Some(codes), ..) => Layers::Uniform { codes },
            (.., Some(codes), Some(branch_number)) => Layers::Feistel { codes, branch_number },
            (.., Some(codes), None) => Layers::feistel(codes),
            _ => bail!("give the layers: --lower and --higher for an SPN, or --feistel"),
        };
        let network = Network::new(self.block_bits, self.sbox_bits, self.sbox_security, layers)?;
        match json {
            true => output::json(&Merit::of(network, self.goal.security)),
            false => self.goal.print(&[network], false),
        }
    }
}

impl Cases {
    pub fn run(self, json: bool) -> Result<()> {
        self.goal.print(&Vec::from_iter(cases().iter().map(|case| case.network)), json)
    }
}

impl Search {
    pub fn run(self, json: bool) -> Result<Outcome> {
        let mut networks = search(self.block_bits, self.table_bytes, self.word)?;
        networks.truncate(self.top.map_or(usize::MAX, usize::from));
        if networks.is_empty() {
            let all = search(self.block_bits, u64::MAX, self.word)?;
            match all.iter().map(Network::table_bytes).min() {
                Some(least) => eprintln!("nothing fits: the smallest tables take {least} bytes"),
                None => {
                    bail!("no structure makes up {} bits; change --block-bits", self.block_bits)
                }
            }
        }
        if json || !networks.is_empty() {
            self.goal.print(&networks, json)?;
        }
        Ok(Outcome::done_if(!networks.is_empty()))
    }
}
