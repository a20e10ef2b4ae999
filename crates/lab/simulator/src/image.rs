//! Reads an ELF file: its bytes, where it starts and its symbols.

use std::{collections::BTreeMap, ffi::CStr, ops::Range};

use object::elf::{
    EM_ARM, ET_EXEC, PF_W, PT_LOAD, SHF_ALLOC, SHF_WRITE, SHT_FINI_ARRAY, SHT_INIT_ARRAY,
    SHT_PREINIT_ARRAY,
};
use object::read::elf::{ElfFile32, FileHeader, ProgramHeader, SectionHeader};
use object::{LittleEndian, Object, ObjectSection, ObjectSymbol, SymbolKind};

use crate::{CodePlace, LoadError};

/// What cortex-m-rt and the common C start-up files call the vector table's section.
const VECTOR_SECTIONS: [&str; 3] = [".vector_table", ".isr_vector", ".vectors"];

/// Where `scruple_cpu::declassify!` lists its marks: an address, then a name that ends in zero.
/// The C library has the second name, under which GNU's `--gc-sections` keeps the list.
const MARKS_SECTIONS: [&str; 2] = [".scruple.public", ".debug_scruple_public"];

pub(crate) struct Image<'a> {
    /// Load addresses and their contents.
    pub segments: Vec<(u32, &'a [u8])>,
    /// Where its variables are while it runs.
    pub writable: Vec<Range<u32>>,
    /// Where the vector table is, if the image has one.
    pub vector_table: u32,
    pub entry: u32,
    pub symbols: Symbols,
}

impl<'a> Image<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, LoadError> {
        let invalid = |reason: &str| LoadError::NotArmElf(reason.to_owned());
        let file =
            ElfFile32::<LittleEndian>::parse(bytes).map_err(|error| invalid(&error.to_string()))?;
        if file.elf_header().e_machine(LittleEndian) != EM_ARM {
            return Err(invalid("it is for another processor"));
        }
        if file.elf_header().e_type(LittleEndian) != ET_EXEC {
            return Err(invalid("it is not an executable"));
        }

        let (mut segments, mut writable) = (Vec::new(), Vec::new());
        for header in file
            .elf_program_headers()
            .iter()
            .filter(|header| header.p_type(LittleEndian) == PT_LOAD)
        {
            let start = header.p_vaddr(LittleEndian);
            let range = start..start.saturating_add(header.p_memsz(LittleEndian));
            if header.p_flags(LittleEndian).contains(PF_W) && !holds_only_constants(&file, &range) {
                writable.push(range);
            }
            if header.p_filesz(LittleEndian) > 0 {
                let data =
                    header.data(LittleEndian, bytes).map_err(|_| invalid("it is cut short"))?;
                segments.push((header.p_paddr(LittleEndian), data));
            }
        }
        let vector_table = VECTOR_SECTIONS
            .iter()
            .find_map(|name| file.section_by_name(name))
            .map(|section| section.address() as u32)
            .or(segments.iter().map(|&(address, _)| address).min())
            .ok_or(LoadError::NoEntry)?;
        Ok(Self {
            segments,
            writable,
            vector_table,
            entry: file.entry() as u32,
            symbols: Symbols::of(&file),
        })
    }

    /// The image's contents from `address` to the end of their segment.
    pub fn contents(&self, address: u32) -> Option<&[u8]> {
        self.segments.iter().find_map(|&(start, data)| {
            data.get(address.wrapping_sub(start) as usize..).filter(|rest| !rest.is_empty())
        })
    }

    /// The first word of the vector table, if what is there looks like one.
    pub fn initial_stack(&self) -> Option<u32> {
        let &[stack, reset, ..] = self.contents(self.vector_table)?.as_chunks().0 else {
            return None;
        };
        let [stack, reset] = [stack, reset].map(u32::from_le_bytes);
        (stack != 0 && reset & 1 == 1 && self.contents(reset).is_some()).then_some(stack)
    }

    /// Where a stack that starts at `stack` would run into variables.
    pub fn end_of_data_below(&self, stack: u32) -> u32 {
        self.writable.iter().map(|range| range.end).filter(|&end| end < stack).max().unwrap_or(0)
    }
}

/// Whether there are sections at these addresses, and none has variables. GNU's linker marks flash as
/// writable if it holds a table of constructors, as it does in most programs with a C library.
fn holds_only_constants(file: &ElfFile32<'_, LittleEndian>, addresses: &Range<u32>) -> bool {
    let within = Vec::from_iter(file.elf_section_table().iter().filter(|section| {
        section.sh_flags(LittleEndian).contains(SHF_ALLOC)
            && section.sh_size(LittleEndian) > 0
            && addresses.contains(&section.sh_addr(LittleEndian))
    }));
    let tables = [SHT_PREINIT_ARRAY, SHT_INIT_ARRAY, SHT_FINI_ARRAY];
    !within.is_empty()
        && within.iter().all(|section| {
            !section.sh_flags(LittleEndian).contains(SHF_WRITE)
                || tables.contains(&section.sh_type(LittleEndian))
        })
}

/// A named address in an image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The name, demangled and without its hash.
    pub name: String,
    /// The address, without a function's Thumb bit.
    pub address: u32,
    /// The length in bytes; zero for a label or a linker script's symbol.
    pub size: u32,
    /// Whether it is code.
    pub is_function: bool,
}

/// The symbols of an image.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    by_address: Vec<Symbol>,
    marks: BTreeMap<u32, String>,
}

impl Symbols {
    /// Reads the symbols of an ELF file without loading it.
    pub fn parse(elf: &[u8]) -> Result<Self, LoadError> {
        Ok(Image::parse(elf)?.symbols)
    }

    fn of(file: &ElfFile32<'_, LittleEndian>) -> Self {
        let named = file.symbols().filter_map(|symbol| {
            // `$t` and `$d` only mark where code and data begin.
            let name =
                symbol.name().ok().filter(|name| !name.is_empty() && !name.starts_with('$'))?;
            let is_function = symbol.kind() == SymbolKind::Text;
            (!symbol.is_undefined() && symbol.kind() != SymbolKind::File).then(|| Symbol {
                name: format!("{:#}", rustc_demangle::demangle(name)),
                address: symbol.address() as u32 & !u32::from(is_function),
                size: symbol.size() as u32,
                is_function,
            })
        });
        let mut by_address: Vec<_> = named.collect();
        by_address.sort_by_key(|symbol| symbol.address);

        let mut marks = BTreeMap::new();
        for section in MARKS_SECTIONS.iter().filter_map(|name| file.section_by_name(name)) {
            let mut rest = section.data().unwrap_or_default();
            while let Some((address, text)) = rest.split_first_chunk()
                && let Ok(name) = CStr::from_bytes_until_nul(text)
            {
                marks
                    .insert(u32::from_le_bytes(*address) & !1, name.to_string_lossy().into_owned());
                rest = &text[name.count_bytes() + 1..];
            }
        }
        Self { by_address, marks }
    }

    /// The name of the value that the image declares public at `pc`, if it does.
    pub fn public_name(&self, pc: u32) -> Option<&str> {
        self.marks.get(&pc).map(String::as_str)
    }

    /// The symbol of this name.
    pub fn get(&self, name: &str) -> Option<&Symbol> {
        self.by_address.iter().find(|symbol| symbol.name == name)
    }

    /// Those with this name, or in Rust with a path that ends in it.
    pub fn called<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Symbol> {
        let fits = move |whole: &str| {
            whole.strip_suffix(name).is_some_and(|path| path.is_empty() || path.ends_with("::"))
        };
        // A C compiler numbers a function's own statics, and its copies of a function.
        self.by_address.iter().filter(move |symbol| symbol.name.split('.').next().is_some_and(fits))
    }

    /// Names the function around `pc`. One without a size, as assembly often is, reaches to the next.
    pub fn place(&self, pc: u32) -> CodePlace {
        let before =
            &self.by_address[..self.by_address.partition_point(|symbol| symbol.address <= pc)];
        let function = before
            .iter()
            .rfind(|symbol| symbol.is_function)
            .filter(|symbol| symbol.size == 0 || pc - symbol.address < symbol.size);
        CodePlace { pc, function: function.map(|symbol| symbol.name.clone()) }
    }
}
