import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Writes a vector movie as an SVG that SMIL animates, which plays in an `<img>` since it has no script. Each attribute
/// also has its first value, so a viewer without SMIL shows the first frame.
@MainActor
struct AnimatedSVG {
    let movie: VectorMovie
    let definitions: SVGDefinitions = SVGDefinitions()

    init(_ movie: VectorMovie) { self.movie = movie }

    func text(width: PhysicalLength?) throws(ExportError) -> String {
        let page = try SVGPage(
            size: CGSize(width: movie.size.x, height: movie.size.y), width: width, scale: 1, comment: movie.comment)
        return page.root(children: elements(of: movie.layers), sharing: definitions).document
    }

    private func elements(of layers: [VectorLayer], during outer: Range<Int>? = nil) -> [SVGElement] {
        layers.runs.flatMap { run in
            let frames: Range<Int> = run[0].frames
            let moved: [SVGElement] = moved(run.map(element), by: run[0].motion)
            guard frames != outer ?? 0..<movie.frameCount else { return moved }
            // An element that blends must not be isolated by a group, and `display` does not isolate it.
            var shown: SVGElement = moved.count == 1 ? moved[0] : SVGElement("g", children: moved)
            let changes: [(frame: Int, isShown: Bool)] = [
                (0, false), (frames.lowerBound, true), (frames.upperBound, false),
            ]
            let visible: ArraySlice<(frame: Int, isShown: Bool)> =
                changes.filter { $0.frame < movie.frameCount }.dropFirst(frames.lowerBound == 0 ? 1 : 0)
            shown["display"] = frames.lowerBound == 0 ? nil : "none"
            shown.children.append(
                animation(
                    "animate", of: "display", mode: "discrete", values: visible.map { $0.isShown ? "inline" : "none" },
                    frames: visible.map(\.frame)))
            return [shown]
        }
    }

    private func element(of layer: VectorLayer) -> SVGElement {
        var element = SVGElement("g", children: elements(of: layer.children, during: layer.frames))
        let page = Box(lower: .zero, upper: movie.size)
        let region: Box = layer.bounds.intersection(page.outset(by: page.extent / 2)).outset(by: 1).roundedOut
        switch layer.kind {
        case .shape(let style): element = shape(layer, style)
        case .picture(let index):
            element = definitions.use(source(of: movie.pictures[index]))
            element["transform"] = layer.placement.svg
        case .group: element["style"] = "isolation:isolate"
        case .blend(let mode): element["style"] = mode.svg.map { "mix-blend-mode:" + $0 }
        case .mask(let isInverted):
            let stencil = SVGFragment(elements: elements(of: layer.stencil, during: layer.frames), bounds: region)
            element["mask"] = definitions.mask(stencil, within: region, isInverted: isInverted)
        case .blur:
            var blur = SVGElement("feGaussianBlur")
            animate("stdDeviation", of: &blur, by: layer[.sigma])
            element["filter"] = definitions.filter([blur], within: region)
        case .shadow:
            var shadow = SVGElement("feDropShadow")
            animate("stdDeviation", of: &shadow, by: layer[.sigma])
            animate("dx", of: &shadow, by: layer[.shadowOffset].slice(0..<1))
            animate("dy", of: &shadow, by: layer[.shadowOffset].slice(1..<2))
            animate("flood-color", of: &shadow, by: layer[.color], as: Self.color)
            animate("flood-opacity", of: &shadow, by: layer[.shadowOpacity])
            element["filter"] = definitions.filter([shadow], within: region)
        case .filter(let primitives): element["filter"] = definitions.filter(primitives, within: region)
        }
        if layer[.opacity].constant != [1] { animate("opacity", of: &element, by: layer[.opacity]) }
        return element
    }

    private func source(of picture: VectorPicture) -> SVGElement {
        switch picture {
        case .bitmap(let dataURL, let size, let isSmooth):
            SVGElement(
                "image",
                [
                    "preserveAspectRatio": "none", "image-rendering": isSmooth ? nil : "optimizeSpeed",
                    "xlink:href": dataURL,
                ]
            ).framed(Box(.zero, size))
        case .pattern(let pattern, let size):
            SVGElement("rect", ["fill": definitions.url(of: pattern)]).framed(Box(.zero, size))
        }
    }

    /// A group for each part of the motion that changes. The others share groups.
    private func moved(_ content: [SVGElement], by motion: Motion?) -> [SVGElement] {
        guard let motion else { return content }
        let parts: [(type: String, track: Track, neutral: [Double])] = [
            ("translate", Track(constant: [-motion.anchor.x, -motion.anchor.y]), [0, 0]),
            ("scale", motion.scale, [1, 1]),
            ("skewX", motion.skew, [0]), ("rotate", motion.rotation, [0]),
            ("translate", motion.y.map { [0] + $0 }, [0, 0]), ("translate", motion.x, [0]),
        ]
        var elements: [SVGElement] = content
        var isShared = false
        for (type, track, neutral) in parts where track.constant != neutral {
            var group = SVGElement("g", ["transform": "\(type)(\(Self.numbers(track.first)))"], children: elements)
            if var animation: SVGElement = animation("animateTransform", of: "transform", by: track, as: Self.numbers) {
                animation["type"] = type
                group.children.insert(animation, at: 0)
            } else if isShared {
                group["transform"] = [group, elements[0]].compactMap { $0["transform"] }.joined(separator: " ")
                group.children = elements[0].children
            }
            isShared = track.constant != nil
            elements = [group]
        }
        return elements
    }

    /// Sets an attribute, and animates it if it changes.
    func animate(
        _ name: String, of element: inout SVGElement, by track: Track, as text: ([Double]) -> String = Self.numbers
    ) {
        element[name] = text(track.first)
        if let animation: SVGElement = animation("animate", of: name, by: track, as: text) {
            element.children.append(animation)
        }
    }

    /// SMIL has no keyframe that holds, so a jump is two values at one time. Nil if the track is constant.
    private func animation(_ tag: String, of name: String, by track: Track, as text: ([Double]) -> String)
        -> SVGElement?
    {
        guard track.constant == nil else { return nil }
        var stops: [(frame: Int, value: String, easing: Easing?)] = [(0, text(track.first), nil)]
        for keyframe in track.keyframes {
            let last: (frame: Int, value: String, easing: Easing?) = stops[stops.count - 1]
            let value: String = text(keyframe.value)
            if last.easing == nil, value != last.value { stops.append((keyframe.frame, last.value, nil)) }
            if last.frame == keyframe.frame, value == last.value { stops.removeLast() }
            stops.append((keyframe.frame, value, keyframe.easing))
        }
        if let last = stops.last, last.frame < movie.frameCount { stops.append((movie.frameCount, last.value, nil)) }
        let easings: [Easing] = stops.dropLast().map { $0.easing ?? .linear }
        let isLinear: Bool = easings.allSatisfy { $0 == .linear }
        var element: SVGElement = animation(
            tag, of: name, mode: isLinear ? nil : "spline", values: stops.map(\.value), frames: stops.map(\.frame))
        element["keySplines"] =
            isLinear
            ? nil : easings.map { easing in Self.numbers((0..<4).map { easing.handles[$0] }) }.joined(separator: ";")
        return element
    }

    private func animation(_ tag: String, of name: String, mode: String?, values: [String], frames: [Int]) -> SVGElement
    {
        // Rounded down, so that a jump has happened by the time of its frame.
        let divisions: Double = Double.divisions(for: 2e-4 / Double(movie.frameCount))
        let times: [String] = frames.map {
            ((Double($0) / Double(movie.frameCount) * divisions).rounded(.down) / divisions).preciseSVG
        }
        return SVGElement(
            tag,
            [
                "attributeName": name, "dur": movie.duration.preciseSVG + "s", "repeatCount": "indefinite",
                "calcMode": mode,
                "values": values.joined(separator: ";"), "keyTimes": times.joined(separator: ";"),
            ])
    }

    nonisolated static func numbers(_ value: [Double]) -> String { value.map(\.preciseSVG).joined(separator: " ") }

    nonisolated static func color(_ value: [Double]) -> String {
        RGBA(red: value[0], green: value[1], blue: value[2]).svg
    }
}
