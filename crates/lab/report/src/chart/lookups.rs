//! Throughput against table look-ups.

use super::{Error, PALETTE, SIZE, axis, css, plot, plottable};
use crate::{
    data::Place,
    document::{Chart, Mark},
    format,
};
use plotters::prelude::*;
use scruple_structure::experiment::SpecimenTiming;

/// Blocks in a million units of cost.
fn throughput(cost: f64) -> f64 {
    1e6 / cost
}

/// The points, and the line on which they would lie if every look-up cost the same. Marks link to
/// `anchor`.
pub fn throughput_against_lookups(
    place: &Place,
    points: &[&SpecimenTiming],
    anchor: &str,
) -> Result<Option<Chart>, Error> {
    if points.len() < 2 || !points.iter().all(|point| plottable(&throughput(point.per_block))) {
        return Ok(None);
    }
    let lookups_of = |point: &SpecimenTiming| point.lookups.unwrap_or(0) as f64;
    let unit = format::unit(place.metric());
    let logarithms = points.iter().map(|point| (point.per_block / lookups_of(point)).ln());
    let each_lookup = (logarithms.sum::<f64>() / points.len() as f64).exp();
    let predicted = |lookups: f64| throughput(each_lookup * lookups);
    let lookups = points.iter().map(|point| lookups_of(point));
    let heights = points.iter().map(|point| throughput(point.per_block));
    let x = (axis(lookups.clone(), None), "look-ups a block");
    let y_title = format!("blocks in a million {unit}");
    let y = (axis(heights.chain(lookups.clone().map(predicted)), None), &*y_title);
    let [spn, _, feistel, .., line] = PALETTE;
    let mut marks = Vec::new();
    let drawing = plot(x, y, |plot, canvas| {
        let ends = [lookups.clone().fold(f64::MAX, f64::min), lookups.fold(0.0, f64::max)];
        let ends = ends.map(|lookups| plot.backend_coord(&(lookups, predicted(lookups))));
        canvas.draw(&PathElement::new(ends, line.stroke_width(2)))?;
        for point in points {
            let at = plot.backend_coord(&(lookups_of(point), throughput(point.per_block)));
            let colour = if point.specimen.cipher().is_feistel() { feistel } else { spn };
            canvas.draw(&Circle::new(at, 4, colour.mix(0.7).filled()))?;
            let [lookups, cost] = [lookups_of(point), point.per_block].map(format::number);
            let tooltip =
                format!("{}: {lookups} look-ups, {cost} {unit} a block", point.specimen.name);
            marks.push(Mark { at, link: anchor.into(), tooltip });
        }
        Ok(())
    })?;
    let trend = format!("{} {unit} a look-up", format::number(each_lookup));
    Ok(Some(Chart {
        name: "lookups",
        title: format!("Throughput against look-ups, {}", place.label()),
        caption: "The line is the geometric mean of the cost of a look-up.".into(),
        size: SIZE,
        drawing,
        marks,
        legend: vec![
            (css(spn), "SPN".into()),
            (css(feistel), "Feistel".into()),
            (css(line), trend),
        ],
    }))
}
