//! The flags that make a query.

use anyhow::{Result, bail};
use clap::ValueEnum;
use scruple_advisor::{Allow, Budget, Goal, Query, units};
use scruple_catalog::Kind;
use scruple_pick::Device;

const LONGEST_BYTES: u64 = 1 << 30;
/// No identification scheme runs on Cortex-M.
const KINDS: fn(&Kind) -> bool = |kind| *kind != Kind::Identification;

#[derive(clap::Args)]
pub struct Needs {
    /// The job: aead, mac, hash, kdf, stream, block, signature, agreement or encryption
    #[arg(long, value_parser = |name: &str| crate::flags::parse_kind(name, KINDS), group = "job", conflicts_with_all = ["need", "protocol"])]
    pub kind: Option<Kind>,
    /// The most flash, such as 2048, 2k, 2KiB or 0x800
    #[arg(long, value_name = "SIZE", value_parser = units::bytes)]
    flash: Option<u64>,
    /// The most RAM for state and stack, without your buffers
    #[arg(long, value_name = "SIZE", value_parser = units::bytes)]
    ram: Option<u64>,
    /// The most cycles for one message
    #[arg(long, value_name = "N", value_parser = units::count)]
    cycles: Option<u64>,
    /// The most time for one message, such as 50us
    #[arg(long, value_name = "TIME", value_parser = units::seconds)]
    deadline: Option<f64>,
    /// The core's clock, such as 48MHz [default: the chip's fastest]
    #[arg(long, value_name = "RATE", value_parser = units::hertz)]
    pub clock: Option<f64>,
    /// The length of a message
    #[arg(long, value_name = "SIZE", default_value_t = Query::USUAL_MESSAGE_BYTES, value_parser = parse_length)]
    message: usize,
    /// The length of an AEAD's associated data
    #[arg(long, value_name = "SIZE", default_value_t = 0, value_parser = parse_length)]
    ad: usize,
    /// The length of the tag that is sent: a MAC's is cut to it, an AEAD's must have it
    #[arg(long, value_name = "BITS", value_parser = parse_tag_bits)]
    tag_bits: Option<usize>,
    /// The firmware never decrypts or verifies
    #[arg(long)]
    encrypt_only: bool,
    /// The firmware only verifies signatures, as a boot loader does
    #[arg(long, conflicts_with_all = ["encrypt_only", "rekey"])]
    verify_only: bool,
    /// Only public-key systems that are believed to resist quantum computers
    #[arg(long)]
    post_quantum: bool,
    /// Each message pays for a key set-up, or for a new pair of keys
    #[arg(long)]
    rekey: bool,
    /// The least security
    #[arg(long, value_name = "BITS")]
    security: Option<u32>,
    /// Risks to accept, separated by commas. Nothing admits the broken, historic or unconfirmed
    #[arg(long, value_name = "RISKS", value_delimiter = ',', ignore_case = true)]
    allow: Vec<Risk>,
    /// What to rank by
    #[arg(long, value_name = "GOAL", default_value = "speed", ignore_case = true)]
    optimize: Optimize,
    /// The chip's running current, for an estimate of the charge for each message
    #[arg(long, value_name = "N", value_parser = units::positive)]
    microamps_per_mhz: Option<f64>,
    /// The size of the fleet, for the limit on data under each key
    #[arg(long, value_name = "N", value_parser = units::count)]
    devices: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Risk {
    Niche,
    VariableTime,
}

#[derive(Clone, Copy, ValueEnum)]
enum Optimize {
    Speed,
    Flash,
    Ram,
    Gates,
}

fn parse_length(text: &str) -> Result<usize, &'static str> {
    match units::bytes(text)? {
        length @ ..=LONGEST_BYTES => Ok(length as usize),
        _ => Err("the longest that can be priced is 1 GiB"),
    }
}

fn parse_tag_bits(text: &str) -> Result<usize, &'static str> {
    let bits = text.trim().parse().ok().filter(|&bits: &usize| bits > 0 && bits.is_multiple_of(8));
    bits.ok_or("a tag is whole bytes: write a multiple of 8, such as 32")
}

impl Needs {
    /// What is asked of a whole set, whose first member is of this `kind`.
    pub fn for_set(&self, device: &Device, kind: Kind) -> Result<Query> {
        if self.tag_bits.is_some() || self.devices.is_some() {
            bail!("--tag-bits and --devices are for one primitive; use --kind");
        }
        self.shared(device, kind)
    }

    pub fn for_kind(&self, device: &Device, kind: Kind) -> Result<Query> {
        if self.ad > 0 && !kind.takes_ad() {
            bail!(
                "only --kind aead has associated data, and --kind kdf a context; count it in --message"
            );
        }
        if self.tag_bits.is_some() && !matches!(kind, Kind::Aead | Kind::Mac) {
            bail!("--tag-bits needs --kind mac or --kind aead");
        }
        if self.verify_only && kind != Kind::Signature {
            bail!("--verify-only needs --kind signature");
        }
        if self.post_quantum && !kind.is_public_key() {
            bail!(
                "--post-quantum is for public-key systems; for a symmetric kind, give --security 256"
            );
        }
        if self.encrypt_only && matches!(kind, Kind::Signature | Kind::Agreement) {
            bail!(
                "--kind {kind} does not encrypt; a boot loader wants --kind signature --verify-only"
            );
        }
        if kind.is_public_key() && (self.devices.is_some() || self.encrypt_only && self.rekey) {
            bail!("--devices, and --rekey with --encrypt-only, are for the symmetric kinds");
        }
        if self.devices == Some(0) {
            bail!("--devices must be at least 1");
        }
        self.shared(device, kind)
    }

    /// The flags as they stand, whether or not they suit `kind`.
    fn shared(&self, device: &Device, kind: Kind) -> Result<Query> {
        if self.deadline.is_some() && device.clock_hz.is_none() {
            bail!("--deadline needs --clock, such as --clock 48MHz");
        }
        let part = device.chip.as_ref().map(|chip| &chip.part);
        let (flash_bytes, ram_bytes) = (
            self.flash.or(part.and_then(|it| it.flash_bytes)),
            self.ram.or(part.and_then(|it| it.ram_bytes)),
        );
        let deadline =
            self.deadline.zip(device.clock_hz).map(|(time, rate)| units::cycles_within(time, rate));
        let cycles = self.cycles.into_iter().chain(deadline).min();
        let allows = |risk| self.allow.contains(&risk);
        Ok(Query {
            budget: Budget { flash_bytes, ram_bytes, cycles },
            message_bytes: self.message,
            ad_bytes: self.ad,
            encrypt_only: self.encrypt_only,
            verify_only: self.verify_only,
            post_quantum: self.post_quantum,
            rekey: self.rekey,
            security_bits: self.security.unwrap_or(0),
            tag_bytes: self.tag_bits.map(|bits| bits / 8),
            allow: Allow { niche: allows(Risk::Niche), variable_time: allows(Risk::VariableTime) },
            goal: match self.optimize {
                Optimize::Speed => Goal::Speed,
                Optimize::Flash | Optimize::Gates => Goal::Flash,
                Optimize::Ram => Goal::Ram,
            },
            clock_hz: device.clock_hz,
            microamps_per_mhz: self.microamps_per_mhz,
            devices: self.devices,
            ..Query::new(kind)
        })
    }
}
