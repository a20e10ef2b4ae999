//! The ciphers of `structure experiment`, on the usual instruments but in a catalogue of their own.

use crate::{
    Lab, Measured, Result, Reuse,
    builds::{BuildSpec, builds},
    host::Host,
    instrument::{Instrument, Missing, Sink, Want},
    keep_current,
    session::Session,
    simulator::{MessageLengths, Modelled},
};
use scruple_catalog::{Catalog, Operation, Target};
use scruple_firmware::Model;
use scruple_project::write_if_changed;
use scruple_results::{Fingerprint, Metric, Opt, Results, Run};
use scruple_structure::experiment::{self, ID_PREFIX, Specimen, Study, TIMED};
use std::path::Path;

/// Writes the crate of `specimens`, and gives a lab that knows no other primitive.
fn admit(lab: &Lab, specimens: &[Specimen]) -> Result<Lab> {
    let mut lab = Lab { catalog: Catalog::default(), ..lab.clone() };
    let folder = lab.project.work_dir().join("structure");
    for (path, contents) in experiment::crate_files(specimens) {
        write_if_changed(&folder.join(path), contents)?;
    }
    let mut manifest = experiment::MANIFEST.parse::<toml::Table>().expect("it is a manifest");
    manifest.insert("dependencies".into(), lab.project.dependencies(["scruple_block"])?.into());
    lab.project.write_manifest(&folder, manifest)?;
    lab.project.add_outside_crate(&folder)?;
    specimens.iter().for_each(|specimen| lab.catalog.add(specimen.primitive(&folder)));
    Ok(lab)
}

/// Measures those of `specimens` that `only` names, or else all.
pub fn measure(
    lab: &Lab,
    specimens: &[Specimen],
    only: &[String],
    targets: &[Target],
    results: &Path,
    reuse: Reuse,
) -> Result<Measured> {
    let lab = &admit(lab, specimens)?.afresh_if(reuse == Reuse::Nothing);
    let primitives = match only {
        [] => lab.catalog.primitives().iter().collect(),
        _ => lab.catalog.matching(only)?,
    };
    let builds = builds(&primitives, false, &[Opt::Speed]);
    let mut session = Session::open(results, reuse)?;
    let lengths = vec![TIMED.bytes];
    for target in targets {
        let Some(core) = target.core() else {
            let instrument = Host::new(lab, lengths.clone(), 0, false)?;
            session.measure(&Encryption { instrument, specimens }, &builds)?;
            continue;
        };
        match Modelled::new(lab, Model::new(core), MessageLengths(lengths.clone(), 0)) {
            Ok(instrument) => session.measure(&Encryption { instrument, specimens }, &builds)?,
            Err(why) => session.skip(format!("nothing is built for {target}: {why}")),
        }
    }
    session.finish()
}

/// The experiment's rows among `stored` that were made from today's code. Nothing is built.
pub fn current(lab: &Lab, stored: &Results) -> Result<Results> {
    let mut results = stored.those(|row| row.measurement.primitive.starts_with(ID_PREFIX));
    if !results.rows.is_empty() {
        keep_current(&admit(lab, &experiment::specimens())?, &mut results)?;
    }
    Ok(results)
}

/// An instrument that times encryption alone, and takes sizes only where methods are compared.
struct Encryption<'a, I> {
    instrument: I,
    specimens: &'a [Specimen],
}

impl<I: Instrument> Instrument for Encryption<'_, I> {
    fn run(&self) -> Run {
        self.instrument.run()
    }

    fn fingerprint(&self, build: BuildSpec<'_>) -> Result<Fingerprint> {
        self.instrument.fingerprint(build)
    }

    fn wants(&self, build: BuildSpec<'_>) -> Vec<Want> {
        let mut methods = self.specimens.iter().filter(|each| each.study == Study::Methods);
        let is_sized = methods.any(|each| each.id == build.primitive.id);
        let mut wants = self.instrument.wants(build);
        wants.retain(|want| match want.metric {
            Metric::FlashBytes | Metric::HelperBytes => {
                is_sized && want.case.operation == Operation::Encrypt
            }
            _ => want.case == TIMED,
        });
        wants
    }

    fn measure(&self, jobs: &[Missing<'_>], sink: &mut Sink<'_>) -> Result<()> {
        self.instrument.measure(jobs, sink)
    }
}
