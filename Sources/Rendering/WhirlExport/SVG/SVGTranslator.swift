import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Turns display items into SVG elements, as `Planner` turns them into render nodes. Transforms are applied to the
/// paths' points, so the file is flat and in one unit.
@MainActor
struct SVGTranslator {
    typealias Context = PageContext

    let measurer: any ContentMeasurer
    let definitions: SVGDefinitions = SVGDefinitions()
    let images: SVGImages = SVGImages()

    func add(_ list: DisplayList, in outer: Context, to fragment: inout SVGFragment) {
        var context: Context = outer
        for item in list {
            context.transform = ProjectionTransform(item.transform).concatenating(outer.transform)
            guard context.transform.isFinite else { continue }
            switch item.content {
            case .fill(let path, let style, let paint): fill(path, style, paint, in: context, to: &fragment)
            case .stroke(let path, let style, let paint): stroke(path, style, paint, in: context, to: &fragment)
            case .text(let run, let paint): text(run, paint, in: context, to: &fragment)
            case .image(let file, let size, let isSmooth):
                image(file, size: size, isSmooth: isSmooth, in: context, to: &fragment)
            case .group where item.hidesBackdrop: add(item.exposingBackdrop(), in: context, to: &fragment)
            case .group(let effect, let items): add(items, under: effect, in: context, to: &fragment)
            }
        }
    }

    func fragment(of list: DisplayList, in context: Context) -> SVGFragment {
        var fragment = SVGFragment()
        add(list, in: context, to: &fragment)
        return fragment
    }

    private func fill(
        _ path: Path, _ style: FillStyle, _ paint: Paint, in context: Context, to fragment: inout SVGFragment
    ) {
        guard let bounds: Box = context.place(path.controlBox),
            let attributes: PaintAttributes = attributes(for: paint, over: path.controlBox, in: context)
        else { return }
        let element = SVGElement(
            "path",
            [
                "fill": attributes.value, "fill-opacity": attributes.opacity,
                "fill-rule": style.isEOFilled ? "evenodd" : nil,
                "shape-rendering": style.isAntialiased ? nil : "crispEdges", "d": context.outline(of: path).svg,
            ])
        fragment.append(element, bounds: bounds)
    }

    private func stroke(
        _ path: Path, _ style: StrokeStyle, _ paint: Paint, in context: Context, to fragment: inout SVGFragment
    ) {
        let box: Box = path.controlBox.outset(by: style.reach)
        guard style.lineWidth.isNormal, style.lineWidth > 0, let bounds: Box = context.place(box) else { return }
        guard let affine: Affine = context.transform.affine.map(Affine.init) else {
            return fill(path.strokedPath(style), FillStyle(), paint, in: context, to: &fragment)
        }
        guard affine.determinant.isNormal else { return }
        // A non-uniform scale or a shear distorts the stroke's width, so it must stay a `transform` attribute. The
        // uniform part of the scale still goes into the points, which keeps their precision.
        let scale: Double = affine.magnification
        let squeeze: Affine =
            affine.distortion < scale * 1e-6
            ? Affine() : Affine(x: affine.x / scale, y: affine.y / scale, origin: affine.origin)
        var inner: Context = context
        inner.transform = affine.then(squeeze.inverse).projection
        inner.visible = squeeze.inverse.apply(to: context.visible)
        guard let attributes: PaintAttributes = attributes(for: paint, over: box, in: inner) else { return }

        let data: String = inner.outline(of: path).svg
        var element = SVGElement("path", ["fill": "none", "transform": squeeze.svg])
        // A shape that is filled and then stroked is one element, so that a plotter traces it once.
        if let last: SVGElement = fragment.elements.last, last["d"] == data, last["stroke"] == nil,
            last["shape-rendering"] == nil, squeeze == Affine()
        {
            element = fragment.elements.removeLast()
        }
        element["stroke"] = attributes.value
        element["stroke-opacity"] = attributes.opacity
        element.setStroke(style, scale: scale)
        element["d"] = data
        fragment.append(element, bounds: bounds)
    }

    private func image(
        _ file: String, size: CGSize, isSmooth: Bool, in context: Context, to fragment: inout SVGFragment
    ) {
        let box = Box(CGRect(origin: .zero, size: size))
        let placement = Affine(onto: box).then(Affine(context.transform, near: box.center))
        guard placement.determinant.isNormal, let bounds: Box = context.place(box),
            let picture: SVGImages.Picture = images.picture(inFile: file)
        else { return }
        let natural = Box(lower: .zero, upper: Vector(Double(picture.size.width), Double(picture.size.height)))
        let source = SVGElement(
            "image", ["image-rendering": isSmooth ? nil : "optimizeSpeed", "xlink:href": picture.dataURL])
        var element: SVGElement = definitions.use(source.framed(natural))
        element["transform"] = Affine(onto: natural).inverse.then(placement).svg
        var image = SVGFragment(elements: [element], bounds: bounds)
        if !context.recolorings.isEmpty { image = filter(image, by: context.recolorings.reversed().map(Self.matrix)) }
        fragment.append(image)
    }
}

extension Affine {
    /// How much more it stretches in one direction than in another.
    var distortion: Double { min((x.perpendicular - y).length, (x.perpendicular + y).length) }
}
