import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Writes a Lottie file or an animated SVG from a display list for each frame, in memory that grows with the file.
///
/// Nothing appears at the destination until the movie is finished. To cancel, release the writer.
@MainActor
package final class VectorMovieWriter {
    /// About 60 MB of file, which no player would cope with.
    private static let mostNumbers: Int = 10_000_000

    package let schedule: FrameSchedule
    private let destination: ExportDestination
    private let isPartial: Bool
    private let translator: VectorTranslator
    private let layers: LayerStack = LayerStack()
    private var size: Vector = .zero
    private var frameCount: Int = 0

    /// - Parameter isPartial: whether to go on past what the format cannot hold.
    package init(
        to destination: ExportDestination, schedule: FrameSchedule, isPartial: Bool, measurer: any ContentMeasurer
    ) {
        self.destination = destination
        self.schedule = schedule
        self.isPartial = isPartial
        translator = VectorTranslator(isLottie: destination.format == .json, measurer: measurer)
    }

    /// The time of the frame to append next, or nil when the movie has them all. Players draw between frames, so the
    /// last frame is followed by one at the movie's end, for it to move towards.
    package var nextTime: Double? { frameCount <= schedule.count ? schedule[frameCount] : nil }

    package var progress: Double { Double(frameCount) / Double(schedule.count + 1) }

    /// What is missing from the movie so far.
    package var warnings: [String] {
        translator.images.warnings + translator.omissions.map { "\(formatName) cannot hold \($0), so it is left out" }
    }

    private var formatName: String { translator.isLottie ? "a Lottie file" : "an animated SVG" }

    /// - Parameters:
    ///   - frame: the part of the list to keep, in points.
    ///   - scale: the units of the file for each point.
    package func append(_ list: DisplayList, frame: CGRect, background: RGBA, scale: Double = 1) throws(ExportError) {
        size = Vector(frame.width, frame.height) * scale
        guard size.isFinite, size.min() > 0 else { throw ExportError("the picture has no area") }
        // Lottie's size is in whole pixels.
        if translator.isLottie { size = pointwiseMax(size.rounded(.toNearestOrAwayFromZero), Vector(1, 1)) }
        let page = Box(lower: .zero, upper: size)
        var context = VectorTranslator.Context(transform: ProjectionTransform(), visible: page)
        func sheet(_ color: RGBA) -> [VectorItem] {
            translator.shape(Path(page.rect), VectorItem.ShapeStyle(), .color(color), in: context)
        }
        var items: [VectorItem] = sheet(background)
        let behindHoles: [VectorItem] = sheet(.black)
        context.transform =
            Affine(onto: Box(frame)).inverse.then(Affine(onto: Box(.zero, Box(frame).size * scale))).projection
        translator.add(list, in: context, to: &items)
        // A hole in an opaque background shows black, as it does in the window.
        if background.alpha == 1, items.first?.kind == .mask(isInverted: true) { items = behindHoles + items }
        if !isPartial, !translator.omissions.isEmpty {
            throw ExportError(
                "\(formatName) cannot hold \(translator.omissions.joined(separator: " or ")), which the scene draws at "
                    + String(format: "%.4g s; with --partial, the rest is written", schedule[frameCount]))
        }
        layers.append(items, at: frameCount)
        frameCount += 1
        guard !frameCount.isMultiple(of: 8) || layers.weight + translator.weight <= Self.mostNumbers else {
            throw ExportError(
                "a vector movie has at most \(Self.mostNumbers) numbers, and this scene changes too much for that; "
                    + "make it shorter, or write a .webm")
        }
    }

    /// - Parameter width: an SVG's width on paper.
    /// - Returns: the path that was written.
    @discardableResult
    package func finish(width: PhysicalLength? = nil, comment: String? = nil) throws(ExportError) -> String {
        let movie = VectorMovie(
            size: size, frameCount: schedule.count, duration: schedule.duration,
            layers: layers.finish(frameCount: schedule.count), pictures: translator.pictures, comment: comment)
        let text: String =
            translator.isLottie ? LottieDocument.text(of: movie) : try AnimatedSVG(movie).text(width: width)
        return try destination.write(Data(text.utf8))
    }
}
