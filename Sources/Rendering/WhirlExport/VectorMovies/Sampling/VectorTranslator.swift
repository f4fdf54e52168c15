import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Turns the display list of each frame into vector items, and notes what the format cannot hold.
@MainActor
final class VectorTranslator {
    typealias Context = PageContext

    let isLottie: Bool
    let images: SVGImages = SVGImages()
    private(set) var pictures: [VectorPicture] = []
    /// The names of what has been left out or simplified, in the order met.
    private(set) var omissions: [String] = []
    /// That of the display item that is being translated.
    private(set) var owner: Int = 0
    private let measurer: any ContentMeasurer
    private var pictureIndices: [AnyHashable: Int] = [:]
    private var outlines: [GlyphRun: Path] = [:]

    init(isLottie: Bool, measurer: any ContentMeasurer) {
        self.isLottie = isLottie
        self.measurer = measurer
    }

    func add(_ list: DisplayList, in outer: Context, to result: inout [VectorItem]) {
        var context: Context = outer
        let outerOwner: Int = owner
        defer { owner = outerOwner }
        for item in list {
            context.transform = ProjectionTransform(item.transform).concatenating(outer.transform)
            owner = item.identity == 0 ? outerOwner : item.identity
            guard context.transform.isFinite else { continue }
            switch item.content {
            case .fill(let path, let style, let paint):
                result += shape(path, VectorItem.ShapeStyle(isEvenOdd: style.isEOFilled), paint, in: context)
            case .stroke(let path, let style, let paint):
                guard style.lineWidth.isNormal, style.lineWidth > 0 else { continue }
                result += shape(path, VectorItem.ShapeStyle(stroke: style), paint, in: context)
            case .text(let run, let paint): result += text(run, paint, in: context)
            case .image(let file, let size, let isSmooth):
                result += image(file, size: size, isSmooth: isSmooth, in: context)
            case .group where item.hidesBackdrop: add(item.exposingBackdrop(), in: context, to: &result)
            case .group(let effect, let items): add(items, under: effect, in: context, to: &result)
            }
        }
    }

    func items(of list: DisplayList, in context: Context) -> [VectorItem] {
        var items: [VectorItem] = []
        add(list, in: context, to: &items)
        return items
    }

    /// About how many numbers the patterns have, each of which is hundreds of wedges.
    var weight: Int { pictures.count { if case .pattern = $0 { true } else { false } } * 5000 }

    func omit(_ name: String) {
        if !omissions.contains(name) { omissions.append(name) }
    }

    /// A picture of `size` that is stretched over a box.
    /// - Parameter key: stands for the picture, which is made only the first time.
    func picture(
        _ key: some Hashable, size: Vector, over box: Box, in context: Context, make: () -> VectorPicture
    ) -> [VectorItem] {
        guard let bounds: Box = context.place(box) else { return [] }
        if context.affine(over: box) == nil { omit("a picture or a gradient in perspective") }
        let natural = Box(lower: .zero, upper: size)
        let transform: Affine = Affine(onto: natural).inverse.then(Affine(onto: box)).then(
            Affine(context.transform, near: box.center))
        guard transform.determinant.isNormal else { return [] }
        let index: Int = pictureIndices[key] ?? pictures.count
        if index == pictures.count { pictures.append(make()) }
        pictureIndices[key] = index
        let item = VectorItem(
            kind: .picture(index), owner: owner, bounds: bounds, transform: transform, path: Path(natural.rect))
        return filtered([item], by: context.recolorings.reversed().map(SVGTranslator.matrix))
    }

    private func text(_ run: GlyphRun, _ paint: Paint, in context: Context) -> [VectorItem] {
        guard !run.glyphs.isEmpty, context.place(run.bounds) != nil else { return [] }
        let emoji: [(png: Data, frame: Box)] = run.face.traits.hasColor ? measurer.pictures(in: run) : []
        guard emoji.isEmpty else {
            let items: [VectorItem] = emoji.flatMap { png, frame in
                let size: Vector = (frame.size * (128 / frame.size.y)).rounded(.up)
                return picture(png, size: size, over: frame, in: context) {
                    .bitmap(dataURL: png.pngDataURL, size: size, isSmooth: true)
                }
            }
            return items.flatMap { faded([$0], by: paint.colorGlyphOpacity) }
        }
        if outlines.count > 4096 { outlines = [:] }
        let outline: Path = outlines[run] ?? measurer.outline(of: run)
        outlines[run] = outline
        return shape(outline, VectorItem.ShapeStyle(label: run.string), paint, in: context)
    }

    private func image(_ file: String, size: CGSize, isSmooth: Bool, in context: Context) -> [VectorItem] {
        let box = Box(CGRect(origin: .zero, size: size))
        guard context.place(box) != nil, let image: SVGImages.Picture = images.picture(inFile: file) else { return [] }
        if isLottie, !isSmooth { omit("a picture with square pixels") }
        let natural = Vector(Double(image.size.width), Double(image.size.height))
        return picture([file: isSmooth], size: natural, over: box, in: context) {
            .bitmap(dataURL: image.dataURL, size: natural, isSmooth: isSmooth)
        }
    }
}

extension PageContext {
    /// The transform as an affine one, unless perspective shows across the box.
    func affine(over box: Box) -> Affine? {
        if let exact: CGAffineTransform = transform.affine { return Affine(exact) }
        let nearest = Affine(transform, near: box.center)
        let isClose: Bool = box.rect.corners.allSatisfy { corner in
            transform.project(corner).map { ($0 - nearest.apply(to: corner)).length <= Tolerance.outline } ?? false
        }
        return isClose ? nearest : nil
    }
}
