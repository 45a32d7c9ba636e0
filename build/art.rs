//! Flattens the SVG files into lists of shapes, so that the app needs no SVG parser.
//! The types named in the output are those of `src/app/art/drawing.rs`.

use super::{Result, entries, stem};
use std::{fmt::Write, fs, path::Path};
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::{Group, Node, Paint, Transform, tiny_skia_path::PathSegment};

pub fn table() -> Result<String> {
    println!("cargo::rerun-if-changed=assets/art");
    let mut table = String::from("&[");
    for folder in entries(Path::new("assets/art"))? {
        for file in entries(&folder)? {
            let name = format!("{}/{}", stem(&folder), stem(&file));
            let drawing = drawing(&name, &fs::read(&file)?);
            table += &drawing.map_err(|cause| format!("{}: {cause}", file.display()))?;
        }
    }
    Ok(table + &twemoji()? + "]")
}

/// Each line of the file is a set's name and then its emoji, which become `NAME/0`, `NAME/1` and so on.
fn twemoji() -> Result<String> {
    println!("cargo::rerun-if-changed=assets/config/pictures.txt");
    let mut drawings = String::new();
    for line in fs::read_to_string("assets/config/pictures.txt")?.lines() {
        let (set, pictures) = line.split_once(' ').ok_or("a set has no pictures")?;
        for (index, emoji) in pictures.split_whitespace().enumerate() {
            let svg =
                SvgTwemojiAsset::from_emoji(emoji).or(SvgTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{fe0f}')));
            drawings += &drawing(&format!("{set}/{index}"), svg.ok_or(format!("Twemoji has no {emoji}"))?.as_bytes())?;
        }
    }
    Ok(drawings)
}

fn drawing(name: &str, svg: &[u8]) -> Result<String> {
    let tree = usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let size = [tree.size().width(), tree.size().height()];
    let mut shapes = String::new();
    flatten(tree.root(), 1.0, &mut shapes)?;
    Ok(format!("Drawing {{ name: {name:?}, size: {size:?}, shapes: &[{shapes}] }},\n"))
}

fn flatten(group: &Group, opacity: f32, out: &mut String) -> Result<()> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err("clip paths, masks and filters are not supported".into());
    }
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => flatten(inner, opacity, out)?,
            Node::Path(path) => shapes(path, opacity, out)?,
            _ => return Err("text and images are not supported".into()),
        }
    }
    Ok(())
}

fn shapes(path: &usvg::Path, opacity: f32, out: &mut String) -> Result<()> {
    let mut parts = Vec::new();
    if let Some(fill) = path.fill() {
        let style = format!("Style::Fill(Fill::{:?})", fill.rule());
        parts.push((style, brush(fill.paint(), opacity * fill.opacity().get())?));
    }
    if let Some(line) = path.stroke() {
        let (width, cap, join) = (line.width().get(), line.linecap(), line.linejoin());
        let style = format!("Style::Stroke({width:?}, Cap::{cap:?}, Join::{join:?})");
        parts.push((style, brush(line.paint(), opacity * line.opacity().get())?));
    }
    if path.paint_order() == usvg::PaintOrder::StrokeAndFill {
        parts.reverse();
    }
    let outline = outline(path);
    let transform = matrix(path.abs_transform());
    for (style, brush) in parts {
        write!(out, "Shape {{ outline: {outline:?}, transform: &{transform:?}, style: {style}, brush: {brush} }},")?;
    }
    Ok(())
}

/// Relative steps in whole hundredths compress best.
fn outline(path: &usvg::Path) -> String {
    let round = |value: f32| (value * 100.0).round() as i32;
    let (mut start, mut pen) = ([0, 0], [0, 0]);
    let step = |segment: PathSegment| {
        let (letter, points) = match segment {
            PathSegment::MoveTo(a) => ('m', vec![a]),
            PathSegment::LineTo(a) => ('l', vec![a]),
            PathSegment::QuadTo(a, b) => ('q', vec![a, b]),
            PathSegment::CubicTo(a, b, c) => ('c', vec![a, b, c]),
            PathSegment::Close => ('z', vec![]),
        };
        let points: Vec<_> = points.iter().map(|p| [round(p.x), round(p.y)]).collect();
        let steps: Vec<_> = points.iter().map(|[x, y]| format!("{} {}", x - pen[0], y - pen[1])).collect();
        pen = points.last().copied().unwrap_or(start);
        if letter == 'm' {
            start = pen;
        }
        format!("{letter}{}", steps.join(" "))
    };
    path.data().segments().map(step).collect()
}

fn brush(paint: &Paint, opacity: f32) -> Result<String> {
    let rgba = |c: usvg::Color, alpha: f32| [c.red, c.green, c.blue, (alpha * 255.0).round() as u8];
    let gradient = |geometry: String, base: &usvg::BaseGradient| {
        let stop = |s: &usvg::Stop| (s.offset().get(), rgba(s.color(), s.opacity().get() * opacity));
        let stops: Vec<_> = base.stops().iter().map(stop).collect();
        format!("Brush::Gradient(&Geometry::{geometry}, &{:?}, &{stops:?})", matrix(base.transform()))
    };
    Ok(match paint {
        Paint::Color(colour) => format!("Brush::Solid({:?})", rgba(*colour, opacity)),
        Paint::LinearGradient(g) => gradient(format!("Linear({:?}, {:?})", (g.x1(), g.y1()), (g.x2(), g.y2())), g),
        Paint::RadialGradient(g) => {
            gradient(format!("Radial({:?}, {:?}, {:?})", (g.fx(), g.fy()), (g.cx(), g.cy()), g.r().get()), g)
        }
        Paint::Pattern(_) => return Err("patterns are not supported".into()),
    })
}

fn matrix(t: Transform) -> [f32; 6] {
    [t.sx, t.ky, t.kx, t.sy, t.tx, t.ty]
}
