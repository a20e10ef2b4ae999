//! Chips in probe-rs's registry, and where an image goes in each.

use probe_rs::{
    CoreType, Target,
    config::{MemoryRegion, Registry},
};
use scruple_board::{Chip, Core, Error, Reserved, nearest};
use serde::Deserialize;
use std::{cmp::Reverse, collections::BTreeMap, ops::Range, sync::LazyLock};

/// Where the architecture puts the main RAM. Memory elsewhere may be closed to code, or unpowered.
const USUAL_RAM: u32 = 0x2000_0000;
/// Vendors' fields lie within so many bytes of an end of flash.
const END_BYTES: u32 = 0x2000;

/// families.toml, which explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Families {
    plain_flash: Vec<String>,
    external_flash: Vec<String>,
    unlockable: Vec<String>,
    fields: BTreeMap<String, String>,
}

static FAMILIES: LazyLock<Families> = LazyLock::new(|| {
    toml::from_str(include_str!("../families.toml")).expect("the tests read families.toml")
});

fn is_among(name: &str, families: &[String]) -> bool {
    families.iter().any(|family| name.starts_with(family))
}

pub fn can_be_unlocked(name: &str) -> bool {
    is_among(name, &FAMILIES.unlockable)
}

pub fn describe(registry: &Registry, name: &str) -> Result<Chip, Error> {
    let target = registry.get_target_by_name(name).map_err(|_| {
        let chips = registry.families().iter().flat_map(|family| &family.variants);
        let nearest = nearest(chips.flat_map(|chip| chip.package_variants()), name);
        Error::UnknownChip { name: name.into(), nearest }
    })?;
    let least_core = match target.cores[0].core_type {
        CoreType::Armv6m => Core::M0Plus,
        CoreType::Armv7m => Core::M3,
        CoreType::Armv7em => Core::M4,
        CoreType::Armv8m => Core::M23,
        _ => return Err(Error::NotCortexM(target.name)),
    };
    Ok(Chip { memory: memory(&target), reserved: reserved(&target), name: target.name, least_core })
}

/// The flash that must be neither written nor erased.
pub fn reserved(target: &Target) -> Option<Reserved> {
    let flashes = joined(target, MemoryRegion::is_nvm);
    if is_among(&target.name, &FAMILIES.plain_flash) {
        return None;
    } else if is_among(&target.name, &FAMILIES.external_flash) {
        let holds = "a boot header that fits the board, which these images lack".into();
        return Some(Reserved { ranges: flashes, holds });
    }
    let ends = flashes.into_iter().flat_map(|flash| {
        let bytes = END_BYTES.min(flash.len() as u32);
        [
            flash.start..sector(target, flash.start + bytes - 1).end,
            sector(target, flash.end - bytes).start..flash.end,
        ]
    });
    let known = FAMILIES.fields.iter().find(|(family, _)| target.name.starts_with(*family));
    let holds = known.map_or("what may be settings that lock the chip", |(_, field)| field).into();
    Some(Reserved { ranges: ends.collect(), holds })
}

/// What is erased together with `address`, by whichever of the chip's flash algorithms erases most.
fn sector(target: &Target, address: u32) -> Range<u32> {
    let at = u64::from(address);
    let flashes = target.flash_algorithms.iter().map(|algorithm| &algorithm.flash_properties);
    let sectors = flashes.filter(|flash| flash.address_range.contains(&at)).filter_map(|flash| {
        let offset = at - flash.address_range.start;
        let group = flash.sectors.iter().rfind(|group| group.address <= offset)?;
        let start = at - (offset - group.address).checked_rem(group.size)?;
        Some(start as u32..(start + group.size).min(u32::MAX.into()) as u32)
    });
    sectors.max_by_key(Range::len).unwrap_or(address..address + 1)
}

/// The regions that `wanted` picks among those of the first core, with neighbours joined.
fn joined(target: &Target, wanted: fn(&MemoryRegion) -> bool) -> Vec<Range<u32>> {
    let regions = target
        .memory_map
        .iter()
        .filter(|region| wanted(region) && region.cores().contains(&target.cores[0].name));
    let mut ranges = Vec::from_iter(regions.map(MemoryRegion::address_range));
    ranges.retain(|range| !range.is_empty() && range.end <= u32::MAX.into());
    let narrowed = |range: Range<u64>| range.start as u32..range.end as u32;
    scruple_board::joined(ranges.into_iter()).into_iter().map(narrowed).collect()
}

fn memory(target: &Target) -> Option<[Range<u32>; 2]> {
    let rams = joined(target, MemoryRegion::is_ram);
    let ram = rams
        .iter()
        .max_by_key(|ram| (ram.start == USUAL_RAM, ram.len(), Reverse(ram.start)))?
        .clone();

    let boots = |flash: &Range<u32>| {
        let mut marked = target
            .memory_map
            .iter()
            .filter_map(MemoryRegion::as_nvm_region)
            .filter(|region| region.is_boot_memory());
        marked.any(|region| region.range.start == u64::from(flash.start))
    };
    let can_be_written = |flash: &Range<u32>| {
        target
            .flash_algorithms
            .iter()
            .any(|algorithm| algorithm.flash_properties.address_range.contains(&flash.start.into()))
    };
    let flashes = joined(target, |region| {
        region.as_nvm_region().is_some_and(|flash| !flash.is_alias && flash.is_executable())
    });
    // Memory above the RAM's address is outside the chip.
    let flash = flashes
        .into_iter()
        .filter(|flash| can_be_written(flash) && (boots(flash) || flash.start < USUAL_RAM));
    let flash = flash.max_by_key(|flash| (boots(flash), flash.len(), Reverse(flash.start)));
    if let Some(flash) = flash.filter(|_| is_among(&target.name, &FAMILIES.plain_flash)) {
        return Some([flash, ram]);
    }

    let ram =
        joined(target, |region| region.as_ram_region().is_some_and(|ram| ram.is_executable()));
    let ram = ram.into_iter().max_by_key(|ram| (ram.start == USUAL_RAM, ram.len()))?;
    let middle = (ram.start + ram.len() as u32 / 2) & !7;
    Some([ram.start..middle, middle..ram.end])
}
