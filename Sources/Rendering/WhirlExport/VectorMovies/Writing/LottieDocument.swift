import WhirlGeometry
import WhirlRendering

/// Writes a vector movie as Lottie 1.0, with After Effects' blur and shadow. Lottie lists things from front to back.
struct LottieDocument {
    /// The share of a "blurriness" that ThorVG takes for the sigma.
    private static let sigmaInBlurriness: Double = 0.3

    private let movie: VectorMovie
    private var compositions: [JSON] = []

    static func text(of movie: VectorMovie) -> String {
        var document = LottieDocument(movie: movie)
        let layers: JSON = document.layers(movie.layers)
        let pictures: [JSON] = movie.pictures.enumerated().compactMap { index, picture in
            guard case .bitmap(let dataURL, let size, _) = picture else { return nil }
            return [
                "id": .string("p\(index)"), "w": .number(size.x), "h": .number(size.y), "u": "", "e": 1,
                "p": .string(dataURL),
            ]
        }
        let root: JSON = [
            "v": "5.7.0", "ver": 10000, "fr": .number(Double(movie.frameCount) / movie.duration), "ip": 0,
            "op": JSON(movie.frameCount), "w": .number(movie.size.x), "h": .number(movie.size.y),
            "meta": ["g": "Whirl", "d": movie.comment.map(JSON.string)],
            "assets": .array(pictures + document.compositions), "layers": layers,
        ]
        var text = ""
        root.write(to: &text)
        return text + "\n"
    }

    private mutating func layers(_ layers: [VectorLayer]) -> JSON {
        var result: [JSON] = []
        let runs: [[VectorLayer]] = layers.runs.reversed()
        // A motion that several layers have is stored once, in a null layer that is their parent.
        var parents: [Motion?: JSON] = [:]
        let sharers: [Motion?: [[VectorLayer]]] = Dictionary(grouping: runs) { $0[0].motion }
        func parent(for motion: Motion?) -> JSON? {
            guard motion != nil, parents[motion] == nil else { return parents[motion] }
            Self.add(["ty": 3, "ks": Self.transform(motion)], during: 0..<movie.frameCount, to: &result)
            parents[motion] = JSON(result.count)
            return parents[motion]
        }
        for run in runs {
            let layer: VectorLayer = run[0]
            var json: JSON
            switch layer.kind {
            case .shape:
                let isShared: Bool = sharers[layer.motion, default: []].count > 1
                json = [
                    "ty": 4, "parent": isShared ? parent(for: layer.motion) : nil,
                    "ks": Self.transform(isShared ? nil : layer.motion),
                    "shapes": .array(run.reversed().map(Self.shape)),
                ]
            case .picture(let index):
                // An image's own transform is taken by its placement.
                json = [
                    "ty": 2, "refId": .string("p\(index)"), "parent": parent(for: layer.motion),
                    "ks": Self.transform(layer.placement, opacity: layer[.opacity]),
                ]
            case .mask(let isInverted):
                var matte: JSON = composition(of: layer.stencil)
                matte += ["td": 1]
                Self.add(matte, during: layer.frames, to: &result)
                json = composition(of: layer.children, opacity: layer[.opacity])
                json += ["tt": isInverted ? 2 : 1, "tp": JSON(result.count)]
            case .group, .blend, .filter: json = composition(of: layer.children, opacity: layer[.opacity])
            case .blur, .shadow:
                json = composition(of: [Self.spacer(around: layer)] + layer.children, opacity: layer[.opacity])
                json += ["ef": Self.effect(of: layer).map { .array([$0]) }]
            }
            Self.add(json, during: layer.frames, to: &result)
        }
        return .array(result)
    }

    private static func add(_ json: JSON, during frames: Range<Int>, to layers: inout [JSON]) {
        // Unless it is told first that a layer is flat, rlottie ignores its rotation.
        var layerJSON: JSON = ["ddd": 0]
        layerJSON += json
        layerJSON += [
            "ind": JSON(layers.count + 1), "ip": JSON(frames.lowerBound), "op": JSON(frames.upperBound),
            "st": 0, "sr": 1,
        ]
        layers.append(layerJSON)
    }

    private mutating func composition(of children: [VectorLayer], opacity: Track = Track(constant: [1])) -> JSON {
        let content: JSON = layers(children)
        let identifier = JSON.string("c\(compositions.count)")
        compositions.append(["id": identifier, "layers": content])
        return [
            "ty": 0, "refId": identifier, "w": .number(movie.size.x), "h": .number(movie.size.y),
            "ks": Self.transform(Affine(), opacity: opacity),
        ]
    }

    /// A clear rectangle. lottie-web cuts off an effect at the bounds of its content.
    private static func spacer(around layer: VectorLayer) -> VectorLayer {
        VectorLayer(
            kind: .shape(VectorItem.ShapeStyle()), frames: layer.frames, bounds: layer.bounds,
            path: Path(layer.bounds.roundedOut.rect),
            tracks: [.color: Track(constant: [0, 0, 0]), .opacity: Track(constant: [0])])
    }

    private static func effect(of layer: VectorLayer) -> JSON? {
        func effect(_ type: Int, _ name: String, _ values: [(type: Int, name: String, track: Track)]) -> JSON {
            let members: [JSON] = values.map { ["ty": JSON($0.type), "nm": .string($0.name), "v": property($0.track)] }
            return ["ty": JSON(type), "nm": .string(name), "en": 1, "ef": .array(members)]
        }
        let blurriness: Track = layer[.sigma].map { [$0.reduce(0, +) / 2 / sigmaInBlurriness] }
        switch layer.kind {
        case .blur:
            return effect(
                29, "Gaussian Blur",
                [
                    (0, "Blurriness", blurriness), (7, "Blur Dimensions", Track(constant: [1])),
                    (7, "Repeat Edge Pixels", Track(constant: [0])),
                ])
        case .shadow:
            return effect(
                25, "Drop Shadow",
                [
                    (2, "Shadow Color", layer[.color].map { $0 + [1] }),
                    (0, "Opacity", layer[.shadowOpacity].times(255)), (0, "Direction", layer[.shadowDirection]),
                    (0, "Distance", layer[.shadowOffset]), (0, "Softness", blurriness),
                ])
        default: return nil
        }
    }

    private static func transform(_ motion: Motion?) -> JSON {
        guard let motion else { return transform(Affine()) }
        let hasSkew: Bool = motion.skew.constant != [0]
        return [
            "a": property(Track(constant: [motion.anchor.x, motion.anchor.y])),
            "p": ["s": .bool(true), "x": property(motion.x), "y": property(motion.y)],
            "s": property(motion.scale.times(100)), "r": property(motion.rotation),
            "sk": hasSkew ? property(motion.skew.times(-1)) : nil, "sa": hasSkew ? constant(0) : nil,
            "o": constant(100),
        ]
    }

    static func transform(_ placement: Affine, opacity: Track = Track(constant: [1])) -> JSON {
        let pose = Pose(placement)
        let hasSkew: Bool = abs(pose.skew) > 1e-6
        let position: [Double] = [pose.position.x, pose.position.y].map { $0.rounded(toOneIn: 1000) }
        return [
            "p": property(Track(constant: position)),
            "s": abs(pose.scale.x - 1) + abs(pose.scale.y - 1) < 1e-9
                ? nil : constant(100 * pose.scale.x, 100 * pose.scale.y),
            "r": abs(pose.rotation) < 1e-6 ? nil : constant(pose.rotation),
            "sk": hasSkew ? constant(-pose.skew) : nil, "sa": hasSkew ? constant(0) : nil,
            "o": property(opacity.times(100)),
        ]
    }

    static func constant(_ numbers: Double...) -> JSON { property(Track(constant: numbers)) }

    /// - Parameter path: makes the value of a path. Other values are their numbers.
    static func property(_ track: Track, path: (([Double]) -> JSON)? = nil) -> JSON {
        if let value: [Double] = track.constant {
            return ["a": 0, "k": path?(value) ?? (value.count == 1 ? .number(value[0]) : JSON(value))]
        }
        let keyframes: [JSON] = track.keyframes.map { keyframe in
            var json: JSON = [
                "t": JSON(keyframe.frame), "s": path.map { .array([$0(keyframe.value)]) } ?? JSON(keyframe.value),
            ]
            // A track's last keyframe always holds. rlottie would lose the animation if it had handles.
            guard let handles: SIMD4<Double> = keyframe.easing?.handles else {
                json += ["h": 1]
                return json
            }
            json += [
                "o": ["x": .number(handles.x), "y": .number(handles.y)],
                "i": ["x": .number(handles.z), "y": .number(handles.w)],
            ]
            return json
        }
        return ["a": 1, "k": .array(keyframes)]
    }
}

extension Track {
    func times(_ factor: Double) -> Track { map { $0.map { $0 * factor } } }

    func slice(_ range: Range<Int>) -> Track { map { Array($0[range]) } }
}
