//! Finds files of known answers, tells which primitives they are for, and reads them.

use crate::{
    Error, Vector, algorithm,
    reader::{FOR_ANOTHER, Reader},
    record::{Flaw, Record},
    syntax,
};
use scruple_catalog::{Primitive, words};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

const USUAL_ENDINGS: &[&str] =
    &["rsp", "txt", "fax", "kat", "vec", "json", "vectors", "test-vectors"];
const MOST_ANSWER_BYTES: usize = 1 << 30;

/// The files among some paths and in the folders among them.
#[derive(Debug, Default)]
pub struct Found {
    /// Those that were named, or that end as files of known answers do.
    pub files: Vec<PathBuf>,
    /// The others.
    pub passed_over: Vec<PathBuf>,
}

impl Found {
    /// Looks through `paths`, in the order of their names.
    pub fn among(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut found = Self::default();
        for path in paths {
            for entry in walkdir::WalkDir::new(path).follow_links(true).sort_by_file_name() {
                let entry = entry.map_err(|error| Error::Read(path.clone(), error.into()))?;
                let ending = entry.path().extension().unwrap_or_default();
                let is_usual = USUAL_ENDINGS.iter().any(|usual| ending.eq_ignore_ascii_case(usual));
                match entry.file_type().is_dir() {
                    true => {}
                    false if is_usual || entry.depth() == 0 => found.files.push(entry.into_path()),
                    false => found.passed_over.push(entry.into_path()),
                }
            }
        }
        Ok(found)
    }
}

/// For each reason why some records cannot be checked: the first one's line, and how many they are.
pub type Unchecked = BTreeMap<String, (usize, usize)>;

/// What a file holds for one primitive.
#[derive(Debug)]
pub struct Contents {
    /// What can be checked.
    pub vectors: Vec<Vector>,
    /// What cannot.
    pub unchecked: Unchecked,
}

/// A file of records, in any layout that docs/vectors.md lists. What they mean depends on the
/// primitive, so [open](Self::open) it once and ask for its [answers](Self::answers) for each.
#[derive(Debug)]
pub struct VectorFile {
    path: PathBuf,
    text: String,
}

/// The stretch of a file that one `# id:` line governs.
struct Stretch<'a> {
    id: Option<String>,
    lines_before: usize,
    text: &'a str,
}

impl VectorFile {
    /// Reads the file at `path`.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let text = scruple_project::read_text(path)
            .map_err(|error| Error::Read(path.to_owned(), error))?;
        // Text that was pasted from a page has no-break spaces.
        let text = if text.contains('\u{a0}') { text.replace('\u{a0}', " ") } else { text };
        Ok(Self { path: path.to_owned(), text })
    }

    /// The ids on its `# id:` lines, else its name up to the first dot. At least one.
    pub fn ids(&self) -> Vec<String> {
        let stem = self.name().split('.').next().unwrap_or_default().to_owned();
        let ids = self.parts().into_iter().map(|part| part.id.unwrap_or(stem.clone()));
        BTreeSet::from_iter(ids).into_iter().collect()
    }

    /// Those of `primitives` that its records name, and for which it has an answer.
    pub fn named_among<'a>(
        &self,
        primitives: &'a [Primitive],
    ) -> Result<Vec<&'a Primitive>, Error> {
        let mut names = BTreeSet::new();
        self.each_record(|_, record| Ok(_ = names.insert(algorithm::named_in(record))))?;
        names.retain(|name| !algorithm::words(name).is_empty());
        let mut named = Vec::new();
        for primitive in primitives.iter().filter(|each| !each.implementations.is_empty()) {
            if names.iter().any(|name| algorithm::fits(name, primitive))
                && !self.answers(primitive)?.vectors.is_empty()
            {
                named.push(primitive);
            }
        }
        Ok(named)
    }

    /// Its records, as answers of `primitive`.
    pub fn answers(&self, primitive: &Primitive) -> Result<Contents, Error> {
        let (mut vectors, mut bytes) = (Vec::new(), 0);
        let unchecked = self.read(&[primitive], |answer| {
            // A record may take its key from a section, or describe a long message in a few words.
            bytes += answer.values.values().map(Vec::len).sum::<usize>();
            if bytes > MOST_ANSWER_BYTES {
                return Err("the inputs up to here pass the limit of 1 GiB");
            }
            vectors.push(answer);
            Ok(())
        })?;
        Ok(Contents { vectors, unchecked })
    }

    /// The records that none of `primitives` can check.
    pub fn unchecked(&self, primitives: &[&Primitive]) -> Result<Unchecked, Error> {
        self.read(primitives, |_| Ok(()))
    }

    fn read(
        &self,
        primitives: &[&Primitive],
        mut keep: impl FnMut(Vector) -> Result<(), &'static str>,
    ) -> Result<Unchecked, Error> {
        let mut readers = Vec::from_iter(primitives.iter().map(|each| Reader::new(each)));
        let (mut unchecked, has_several_ids) = (Unchecked::new(), self.ids().len() > 1);
        self.each_record(|part, record| {
            let line = part.lines_before + record.line;
            let mut reasons = Vec::new();
            for reader in &mut readers {
                if let Some(id) = part.id.as_ref().filter(|&id| {
                    has_several_ids && words(id).concat() != words(&reader.primitive.id).concat()
                }) {
                    reasons.push(format!("{FOR_ANOTHER}: {id}"));
                    continue;
                }
                match reader.answer(record) {
                    Ok(answer) => {
                        return keep(Vector { line, ..answer })
                            .map_err(|text| Flaw::new(record.line, text));
                    }
                    Err(flaw) if flaw.usual_from.is_some_and(|from| record.audience >= from) => {
                        reasons.push(flaw.text);
                    }
                    Err(flaw) => return Err(flaw),
                }
            }
            let reason = reasons.into_iter().min_by_key(|reason| reason.starts_with(FOR_ANOTHER));
            unchecked.entry(reason.unwrap_or_default()).or_insert((line, 0)).1 += 1;
            Ok(())
        })?;
        Ok(unchecked)
    }

    fn each_record(
        &self,
        mut receive: impl FnMut(&Stretch<'_>, &Record<'_>) -> Result<(), Flaw>,
    ) -> Result<(), Error> {
        self.parts().iter().try_for_each(|part| {
            syntax::read(part.text, &self.name(), &mut |record| receive(part, &record)).map_err(
                |Flaw { line, text: problem, .. }| Error::Content {
                    path: self.path.clone(),
                    line: part.lines_before + line,
                    problem,
                },
            )
        })
    }

    fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// A new part starts at each `# id:` line that changes the id, as where files were joined.
    fn parts(&self) -> Vec<Stretch<'_>> {
        let id_on = |line: &str| {
            let (label, id) = line.trim().strip_prefix('#')?.split_once(':')?;
            label.trim().eq_ignore_ascii_case("id").then(|| id.trim().to_lowercase())
        };
        let mut parts = Vec::new();
        let (mut last, mut rest) =
            (Stretch { id: None, lines_before: 0, text: &self.text }, self.text.len());
        for (lines_before, line) in self.text.split_inclusive('\n').enumerate() {
            match id_on(line) {
                id @ Some(_) if last.id.is_none() => last.id = id,
                id @ Some(_) if last.id != id => {
                    let (before, text) = last.text.split_at(last.text.len() - rest);
                    parts.push(Stretch { text: before, ..last });
                    last = Stretch { id, lines_before, text };
                }
                _ => {}
            }
            rest -= line.len();
        }
        parts.push(last);
        parts
    }
}
