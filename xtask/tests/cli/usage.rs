use crate::harness::{Run, scratch, scruple};
use serde_json::Value;
use std::fs;

#[test]
fn a_slip_gets_status_2_and_the_nearest_match() {
    for (line, hint) in [
        ("bench --only presnt-80", "the nearest is present-80"),
        ("report --target m5", "use host, m0, m0plus, m3, m4, m33"),
        ("structure experiment --target asic", "m33, or host"),
        ("bench --peer", "--peers"),
        ("verify --primitive aes vectors", "there are aes-128, "),
        ("bench --bytes 1x", "a length is a number of bytes"),
        ("bench --shard 3/2", "I from 1 to N"),
        ("verify no-such-file.rsp", "cannot read no-such-file.rsp"),
    ] {
        scruple(line).exits_saying(2, hint);
    }
}

#[test]
fn the_list_has_the_facts_that_scripts_read() {
    let list: Vec<Value> = serde_json::from_str(&scruple("list --json").exits(0).0).unwrap();
    let aes = list.iter().find(|primitive| primitive["id"] == "aes-128").unwrap();
    assert_eq!(
        [&aes["kind"], &aes["status"], &aes["evidence"]],
        ["block", "recommended", "verified"]
    );
    assert_eq!(aes["implementations"], serde_json::json!(["fast", "balanced", "compact", "table"]));
    let defaults = list.iter().filter(|primitive| primitive["default"] == true).count();
    assert!(defaults <= 30, "{defaults} defaults would slow the default report");
}

#[test]
fn skipping_every_file_is_a_failure() {
    let file = scratch("unknown-id").join("rot-13.rsp");
    fs::write(&file, "MSG = 00\nMD = 0d\n").unwrap();
    scruple("verify").arg(&file).exits_saying(2, "--skip-unknown");
    fs::write(file.with_file_name("readme.txt"), "Answers of our gateway.").unwrap();
    let mut skipping = scruple("verify --skip-unknown");
    skipping.arg(file.parent().unwrap()).exits_saying(1, "no vector was checked");
}

#[test]
fn completions_name_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let (script, _) = scruple(&format!("completions {shell}")).exits(0);
        assert!(script.contains("structure") && script.contains("wait-states"), "{shell}");
    }
}

#[test]
fn a_closed_standard_error_changes_no_exit_status() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    scruple("verify no-such-file.rsp").stderr(writer).exits(2);
}
