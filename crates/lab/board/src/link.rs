use crate::{Attachment, BootImage, Chip, Core, Ending, Error, Probe, ProbeRequest};
use serde::de::DeserializeOwned;
use std::{
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

/// The probe program, running. It lets go of the board when this is dropped.
#[derive(Debug)]
pub struct ProbeLink {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl ProbeLink {
    /// Starts the program at this path.
    pub fn start(program: &Path) -> Result<Self, Error> {
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(stopped)?;
        let answers = BufReader::new(process.stdout.take().expect("it was asked to be a pipe"));
        Ok(Self { process, answers })
    }

    /// Looks up a chip, by its name or the start of it.
    pub fn describe(&mut self, chip: &str) -> Result<Chip, Error> {
        self.ask(&ProbeRequest::Describe(chip.into()))
    }

    /// Opens the probe with this selector, or the only one. The board is left alone.
    pub fn open(&mut self, selector: Option<&str>) -> Result<Probe, Error> {
        self.ask(&ProbeRequest::Open(selector.map(str::to_owned)))
    }

    /// Connects the open probe to its chip, and gives the chip's core if it is a known one.
    pub fn attach(&mut self, attachment: Attachment) -> Result<Option<Core>, Error> {
        self.ask(&ProbeRequest::Attach(attachment))
    }

    /// Flashes and verifies a program, runs it from reset, and reads its results once it is halted.
    pub fn run(&mut self, program: BootImage) -> Result<Ending, Error> {
        self.ask(&ProbeRequest::Run(program))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &ProbeRequest) -> Result<T, Error> {
        let mut exchange = || {
            let line = serde_json::to_string(request)? + "\n";
            self.process
                .stdin
                .as_mut()
                .ok_or(io::ErrorKind::BrokenPipe)?
                .write_all(line.as_bytes())?;
            let mut answer = String::new();
            if self.answers.read_line(&mut answer)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            Ok(serde_json::from_str(&answer)?)
        };
        exchange().map_err(stopped)?
    }
}

impl Drop for ProbeLink {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends. If that fails, it has already gone.
        let _ = self.process.wait();
    }
}

fn stopped(cause: io::Error) -> Error {
    Error::ProgramStopped(cause.to_string())
}
