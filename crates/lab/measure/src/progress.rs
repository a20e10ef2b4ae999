//! Progress on standard error: a bar on a terminal, an occasional line in a log.

use indicatif::{ProgressBar, ProgressStyle};
use std::time::Duration;

/// So many lines mark the way in a log.
const LOGGED_STEPS: u64 = 10;

/// Shows that work goes on, until it is dropped.
pub struct Progress {
    bar: ProgressBar,
}

impl Progress {
    /// Work of `steps` steps.
    pub fn bar(title: impl Into<String>, steps: usize) -> Self {
        Self::start(
            ProgressBar::new(steps as u64),
            "{prefix} [{bar:30}] {pos}/{len} {elapsed} {wide_msg}",
            title,
        )
    }

    /// Work of unknown length.
    pub fn spinner(title: impl Into<String>) -> Self {
        Self::start(ProgressBar::new_spinner(), "{prefix} {spinner} {elapsed}", title)
    }

    fn start(bar: ProgressBar, template: &str, title: impl Into<String>) -> Self {
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = bar.with_style(style.progress_chars("=> ")).with_prefix(title.into());
        if bar.is_hidden() {
            eprintln!("{}", bar.prefix());
        } else {
            bar.enable_steady_tick(Duration::from_millis(500));
        }
        Self { bar }
    }

    /// One step, called `finished`, is done.
    pub fn step(&self, finished: impl Into<String>) {
        self.bar.set_message(finished.into());
        self.bar.inc(1);
        let (done, steps) = (self.bar.position(), self.bar.length().unwrap_or(0));
        if self.bar.is_hidden()
            && done.is_multiple_of(steps.div_ceil(LOGGED_STEPS).max(LOGGED_STEPS))
        {
            eprintln!("{}: {done}/{steps}", self.bar.prefix());
        }
    }

    /// Runs `print` with the bar out of its way.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
