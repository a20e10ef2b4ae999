//! The host as an instrument.

use crate::{
    Lab, Progress, Result,
    builds::BuildSpec,
    instrument::{Instrument, Missing, Sink, Want},
};
use scruple_catalog::{Case, HYBRID_CIPHER, Implementation, Kind, Operation, Primitive};
use scruple_host::{
    HostProgram, Purpose,
    protocol::{Timed, Timing, TimingJob},
};
use scruple_project::{BuiltFor, Digest};
use scruple_results::{Fingerprint, Metric, Opt, Origin, Run, Setting, Target};
use std::{
    collections::BTreeSet,
    fs,
    process::{self, Command},
};

/// What a primitive with no peer of its own is compared with.
const YARDSTICK: &str = "chacha20/peer:rustcrypto";

/// The code that decides what a timing covers, apart from the adapters.
const HARNESS: [&str; 2] = ["benches/src", "crates/lab/host/src/task.rs"];

/// Public-key systems are compared at eBATS's usual length, and at any that they have no choice of.
const COMPARED_BYTES: usize = 59;

pub struct Host<'a> {
    lab: &'a Lab,
    lengths: Vec<usize>,
    ad_bytes: usize,
    peers: bool,
    setting: Setting,
    has_openssl: bool,
}

/// The hashes of the code and of the harness behind a host row.
pub fn source_digests(
    lab: &Lab,
    primitive: &Primitive,
    implementation: &Implementation,
) -> Result<[Digest; 2]> {
    let project = &lab.project;
    let adapter = format!("{} {:?}", implementation.adapter_type(primitive), primitive.shape());
    let mut crates = implementation.crates();
    crates
        .extend(hybrid_cipher(lab, primitive).into_iter().flat_map(|(_, cipher)| cipher.crates()));
    let code = [project.crates_digest(crates, BuiltFor::Host)?, Digest::of([adapter])];
    let harness = [
        project.crates_digest(["scruple-linkage"], BuiltFor::Host)?,
        project.files_digest(&HARNESS)?,
    ];
    Ok([code, harness].map(Digest::joined))
}

/// What takes the message where `primitive` carries only a key.
fn hybrid_cipher<'a>(
    lab: &'a Lab,
    primitive: &Primitive,
) -> Option<(&'a Primitive, &'a Implementation)> {
    lab.catalog.implementation(HYBRID_CIPHER, "fast").filter(|_| primitive.kind == Kind::Encryption)
}

impl<'a> Host<'a> {
    /// With no `lengths`, each kind is measured at its usual ones.
    pub fn new(lab: &'a Lab, lengths: Vec<usize>, ad_bytes: usize, peers: bool) -> Result<Self> {
        let setting = Setting {
            target: Target::Host,
            core: None,
            origin: Origin::Measured,
            cpu: scruple_host::cpu_name(),
            compiler: lab.project.compiler()?.version,
            flags: scruple_host::flags().join(" "),
            wait_states: None,
        };
        let mut find_openssl = Command::new("pkg-config");
        find_openssl.args(["--atleast-version=3", "openssl"]);
        let has_openssl = peers && find_openssl.status().is_ok_and(|status| status.success());
        Ok(Self { lab, lengths, ad_bytes, peers, setting, has_openssl })
    }

    fn look_up(&self, label: &str) -> Option<(&'a Primitive, &'a Implementation)> {
        let (id, name) = label.split_once('/')?;
        self.lab.catalog.implementation(id, name)
    }

    /// Whom `build` is timed against, as `id/implementation`.
    fn rivals(&self, build: BuildSpec<'_>) -> Vec<String> {
        if !self.peers || build.implementation.is_peer() || build.opt != Opt::Speed {
            return Vec::new();
        }
        let peers = build.primitive.implementations.iter();
        let peers = peers.filter(|each| {
            each.is_peer() && each.builds_for(None) && (self.has_openssl || !each.is_openssl())
        });
        let mut rivals: Vec<_> =
            peers.map(|implementation| BuildSpec { implementation, ..build }.label()).collect();
        if rivals.is_empty() && !build.primitive.kind.is_public_key() {
            rivals.push(YARDSTICK.into());
        }
        rivals.extend(build.primitive.rivals.iter().cloned());
        rivals
    }

    /// `builds`, and OpenSSL's where it is a peer that was asked for and can be built.
    pub fn with_openssl<'b>(&self, builds: &[BuildSpec<'b>]) -> Vec<BuildSpec<'b>> {
        let mut all = builds.to_vec();
        for family in
            builds.chunk_by(|a, b| a.primitive.id == b.primitive.id).filter(|_| self.peers)
        {
            let primitive = family[0].primitive;
            match primitive.implementations.iter().find(|each| each.is_openssl()) {
                Some(implementation) if self.has_openssl => {
                    all.push(BuildSpec { primitive, implementation, opt: Opt::Speed })
                }
                Some(_) => eprintln!(
                    "{}: OpenSSL is left out, since pkg-config finds no development files for it",
                    primitive.id
                ),
                None => {}
            }
        }
        all
    }

    fn build_program(&self, jobs: &[Missing<'_>], opt: Opt) -> Result<HostProgram> {
        let _progress = Progress::spinner(format!("host: building at opt-level {opt}"));
        let mut linked = Vec::new();
        for job in jobs.iter().filter(|job| job.build.opt == opt) {
            linked.push((job.build.primitive, job.build.implementation));
            linked.extend(hybrid_cipher(self.lab, job.build.primitive));
            linked.extend(self.rivals(job.build).iter().filter_map(|label| self.look_up(label)));
        }
        Ok(HostProgram::build(&self.lab.project, Purpose::Timing(opt), &linked)?)
    }
}

impl Instrument for Host<'_> {
    fn run(&self) -> Run {
        Run {
            clock_hz: scruple_host::cycle_rate(),
            cycle_source: scruple_host::CYCLE_SOURCE.map(str::to_owned),
            ..Run::new(self.setting.clone(), self.lab.project.commit())
        }
    }

    fn fingerprint(&self, build: BuildSpec<'_>) -> Result<Fingerprint> {
        let [code, harness] = source_digests(self.lab, build.primitive, build.implementation)?;
        let Setting { cpu, compiler, flags, .. } = &self.setting;
        Ok(Fingerprint::new(code, Digest::of([cpu, compiler, flags]), harness))
    }

    fn wants(&self, build: BuildSpec<'_>) -> Vec<Want> {
        let BuildSpec { primitive, implementation, .. } = build;
        let lengths =
            if self.lengths.is_empty() { &primitive.host_lengths() } else { &self.lengths };
        let cases = primitive.cases(implementation, lengths, self.ad_bytes);
        let is_compared = |case: &&Case| match primitive.kind.is_public_key() {
            true => !self.lengths.is_empty() || [0, COMPARED_BYTES].contains(&case.bytes),
            false => case.operation == primitive.kind.forward(),
        };
        let cycles = scruple_host::CYCLE_SOURCE.map(|_| Metric::Cycles);
        let timings = |&case: &Case| {
            let sizes: &[_] = match case.operation {
                Operation::Keygen => &[Metric::PublicKeyBytes, Metric::SecretKeyBytes],
                Operation::Decrypt | Operation::Verify | Operation::Decapsulate => &[],
                _ if primitive.kind.is_public_key() => &[Metric::OverheadBytes],
                _ => &[],
            };
            [Metric::Nanoseconds]
                .into_iter()
                .chain(cycles)
                .chain(sizes.iter().copied())
                .map(move |metric| (case, metric))
        };
        let mut wants = Vec::from_iter(cases.iter().flat_map(timings).map(Want::from));
        for rival in self.rivals(build) {
            wants.extend(cases.iter().filter(is_compared).map(|&case| Want {
                case,
                metric: Metric::SpeedRatio,
                versus: Some(rival.clone()),
            }));
        }
        wants
    }

    fn measure(&self, jobs: &[Missing<'_>], sink: &mut Sink<'_>) -> Result<()> {
        let levels: BTreeSet<_> = jobs.iter().map(|job| job.build.opt).collect();
        let programs = levels.into_iter().map(|opt| Ok((opt, self.build_program(jobs, opt)?)));
        let programs = programs.collect::<Result<Vec<_>>>()?;

        let progress = Progress::bar(
            "host: timing",
            jobs.iter().map(timing_job).map(|job| job.cases.len() + job.pairs.len()).sum(),
        );
        for (opt, program) in programs {
            let indices: Vec<_> =
                (0..jobs.len()).filter(|&index| jobs[index].build.opt == opt).collect();
            let criterion_dir =
                self.lab.project.work_dir().join(format!("criterion/{}", process::id()));
            let request = Timing {
                criterion_dir,
                jobs: indices.iter().map(|&index| timing_job(&jobs[index])).collect(),
            };
            let outcome = program.ask(&request, |(position, figures): Timed| {
                let index = indices[position];
                progress.step(jobs[index].build.label());
                sink(index, figures)
            });
            // The samples are in the results now.
            let _ = fs::remove_dir_all(&request.criterion_dir);
            outcome?;
        }
        Ok(())
    }
}

fn timing_job(job: &Missing<'_>) -> TimingJob {
    let mut cases =
        Vec::from_iter(job.wants.iter().filter(|want| want.versus.is_none()).map(|want| want.case));
    cases.dedup();
    TimingJob {
        implementation: job.build.label(),
        cases,
        pairs: job
            .wants
            .iter()
            .filter_map(|want| Some((want.case, want.versus.clone()?)))
            .collect(),
    }
}
