use crate::harness::{Run, copy_sources, replace_in, root, rows, scratch, scruple};
use std::{collections::HashSet, fs, process::Stdio, thread, time::Duration};

#[test]
#[ignore = "builds an optimised program"]
fn verify_tells_a_pass_from_a_mismatch_from_a_bad_file() {
    let file = scratch("verify").join("present-80.paper.rsp");
    let verify = |text: &str, status, says| {
        fs::write(&file, text).unwrap();
        scruple("verify").arg(&file).exits_saying(status, says);
    };
    // From the appendix of the PRESENT paper.
    let good =
        "COUNT = 0\nKEY = 00000000000000000000\nPT = 0000000000000000\nCT = 5579c1387b228445\n";
    verify(good, 0, "1 passed, 0 failed");
    verify(&good.replace("5579", "5578"), 1, "actual   5579c1387b228445");
    verify(&good.replace("KEY = 00", "KEY = "), 2, "present-80.paper.rsp:1");
    verify("key, plaintext, ciphertext\n", 2, "no line is of the form NAME = value");
    verify("# nothing\n", 1, "no vector was checked");
}

#[test]
#[ignore = "builds an optimised program"]
fn an_interrupted_run_is_continued() {
    let results = scratch("interrupted");
    let bench = || {
        let mut bench = scruple("bench --only speck-64-128 --target host --opt 3");
        bench.with("--results", &results);
        bench
    };
    let mut first = bench().stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while rows(&results).len() < 4 {
        assert_eq!(first.try_wait().unwrap(), None, "the run ended before it could be interrupted");
        thread::sleep(Duration::from_millis(20));
    }
    first.kill().unwrap();
    first.wait().unwrap();
    let kept = rows(&results).len();

    bench().exits_saying(0, &format!("keeping {kept} stored rows"));
    let rows = rows(&results);
    let subject = |row: &serde_json::Value| {
        ["implementation", "operation", "bytes", "metric"].map(|field| row[field].to_string())
    };
    assert!(rows.len() > kept);
    assert_eq!(
        rows.iter().map(subject).collect::<HashSet<_>>().len(),
        rows.len(),
        "a row was measured twice"
    );
}

#[test]
#[ignore = "builds optimised programs and firmware"]
fn an_edit_outdates_rows_and_a_wrong_answer_gives_none() {
    let folder = scratch("edited");
    let tree = folder.join("tree");
    copy_sources(&tree);
    let report = || {
        let mut report = scruple("report --only speck-64-128 --target host,m4 --bytes 16 --opt 3");
        report.env("SCRUPLE_ROOT", &tree).env("CARGO_TARGET_DIR", root().join("target"));
        report.with("--results", folder.join("results")).with("--out", &folder);
        report
    };
    let table = || fs::read_to_string(folder.join("results.csv")).unwrap();

    report().exits(0);
    let (before, stored) = (table(), rows(&folder.join("results")).len());
    assert!(before.contains(",host,measured,") && before.contains(",m4,modelled,"), "{before}");
    report().exits(0);
    assert_eq!((table(), rows(&folder.join("results")).len()), (before, stored));

    // With its old time, as `cp -p` or unzip would leave it, Cargo takes the file for unchanged.
    let source = tree.join("crates/block/speck/src/lib.rs");
    let time = fs::metadata(&source).unwrap().modified().unwrap();
    replace_in(&source, "rounds: 27", "rounds: 26");
    fs::File::options().write(true).open(&source).unwrap().set_modified(time).unwrap();
    let (_, errors) = report().exits(1);
    assert!(
        errors.contains("speck-64-128/fast on host") && errors.contains("speck-64-128/fast on m4"),
        "{errors}"
    );
    assert_eq!(table().lines().count(), 1, "stale or wrong rows are shown:\n{}", table());
    assert_eq!(rows(&folder.join("results")).len(), stored);
}

/// `scruple bench` on the model, which is quick once its images are built. No other test may edit this
/// cipher: its images would take the place of these in the cache.
fn modelled(results: &std::path::Path) -> std::process::Command {
    let mut bench = scruple("bench --only simon-64-128 --target m4 --bytes 16 --opt 3");
    bench.with("--results", results);
    bench
}

#[test]
#[ignore = "builds firmware"]
fn tuning_names_the_fastest_build_and_the_smallest() {
    let results = scratch("tuned");
    let mut tune =
        scruple("bench --only siphash-2-4 --implementation fast --target m4 --tune --opt 3,z");
    let (out, _) = tune.with("--results", &results).exits(0);
    let rows = rows(&results);
    let figure = |opt: &str, metric: &str, bytes: u64| {
        let mut rows = rows.iter().filter(|row| row["operation"] == "mac" && row["opt"] == opt);
        let row = rows.find(|row| row["metric"] == metric && row["bytes"] == bytes);
        row.unwrap()["value"].as_u64().unwrap()
    };
    let least = |of: &dyn Fn(&str) -> u64| ["3", "z"].map(|opt| (of(opt), opt)).into_iter().min();
    let fastest = least(&|opt| figure(opt, "cycles", 1024)).unwrap();
    let smallest = least(&|opt| figure(opt, "flash_bytes", 0) + figure(opt, "helper_bytes", 0));
    for ((value, opt), unit) in
        [(fastest, "cycles for 1024"), (smallest.unwrap(), "bytes of flash")]
    {
        let line = out.lines().find(|line| line.contains(&format!(" {value} {unit}"))).expect(&out);
        assert!(line.contains(&format!("-Copt-level={opt} ")), "{out}");
    }
}

#[test]
#[ignore = "builds firmware"]
fn two_runs_into_one_folder_keep_all_their_rows() {
    let [alone, together] = ["alone", "together"].map(scratch);
    modelled(&alone).exits(0);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| modelled(&together).exits(0));
        }
    });
    assert_eq!(rows(&together).len(), 2 * rows(&alone).len());
    let (_, warnings) = scruple("compare").args([&alone, &together]).exits(0);
    assert_eq!(warnings, "");
}

#[test]
#[cfg(unix)]
#[ignore = "builds firmware"]
fn a_write_that_fails_loses_no_earlier_row() {
    let [whole, cut] = ["whole", "cut"].map(scratch);
    modelled(&whole).exits(0);
    let file = fs::read_dir(&whole).unwrap().next().unwrap().unwrap();
    // A limit on the size of files, in blocks of 512 bytes, stands in for a full disk.
    let blocks = file.metadata().unwrap().len() * 3 / 4 / 512;
    let bench = modelled(&cut);
    let mut limited = std::process::Command::new("sh");
    limited.arg("-c").arg(format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" \"$@\""));
    limited.arg(bench.get_program()).args(bench.get_args()).exits_saying(2, "cannot write results");
    assert!(rows(&cut).len() > rows(&whole).len() / 2);

    modelled(&cut).exits_saying(0, "stored rows that match the code");
    let (changes, _) = scruple("compare --json").args([&whole, &cut]).exits(0);
    let changes: serde_json::Value = serde_json::from_str(&changes).unwrap();
    assert_eq!(changes["only_old"], 0, "the next run did not complete it");
}

#[test]
#[ignore = "builds firmware"]
fn a_file_cut_anywhere_in_a_build_is_completed() {
    let [whole, cut] = ["uncut", "cut-short"].map(scratch);
    let report = |results: &std::path::Path| {
        let mut report =
            scruple("report --only simon-64-128 --implementation fast --target m4 --opt s");
        report.with("--results", results).with("--out", results).exits(0);
        fs::read_to_string(results.join("results.csv")).unwrap().lines().count()
    };
    let complete = report(&whole);
    let files = fs::read_dir(&whole).unwrap().map(|file| file.unwrap().path());
    let file = files.into_iter().find(|path| path.extension().unwrap() == "jsonl").unwrap();
    let text = fs::read_to_string(file).unwrap();
    for lost in [
        "\"logic\"",
        "\"decrypt\",\"bytes\":0,\"ad_bytes\":0,\"metric\":\"leaks\"",
        "\"helper_bytes\"",
    ] {
        let (cut, kept) = (cut.join(lost.len().to_string()), &text[..text.rfind(lost).unwrap()]);
        fs::create_dir(&cut).unwrap();
        fs::write(cut.join("cut.jsonl"), &kept[..kept.rfind('\n').unwrap()]).unwrap();
        assert_eq!(report(&cut), complete, "cut before {lost}");
    }
}
