import SwiftUI
import Testing
import WhirlRendering
import WhirlScenes

/// Plays random input, resizes and scrubs, and compares each frame with one for which nothing was kept.
@MainActor
struct KeptFrameTests {
    private static let fresh = Result { try SharedRenderer.renderer().makeOverlay() }

    @Test(arguments: Catalog.entries.indices) func onEveryBundledScene(index: Int) throws {
        let folder = URL(filePath: #filePath + "/../../../scenes/" + Catalog.entries[index].folder).standardized
        try play(
            Catalog.entries[index].makeView, folders: [folder], size: CGSize(width: 1000, height: 720), scale: 0.3,
            frames: 10, seed: index)
    }

    @Test(arguments: 0..<24) func onRandomViewTrees(seed: Int) throws {
        let view = { @MainActor in
            AnyView(
                TimelineView(.animation) {
                    RandomTree(seed: seed, depth: 3, time: $0.date.timeIntervalSinceReferenceDate)
                })
        }
        try play(
            view, size: CGSize(width: 160, height: 140), scale: seed.isMultiple(of: 3) ? 1.5 : 1, frames: 14, seed: seed
        )
    }

    @Test(arguments: 100..<124) func onRandomViewTreesWithShaders(seed: Int) throws {
        let view = { @MainActor in
            AnyView(
                TimelineView(.animation) {
                    RandomTree(seed: seed, depth: 3, time: $0.date.timeIntervalSinceReferenceDate, modifierCount: 19)
                }.environment(\.metalFunctions, testShaders))
        }
        try play(view, size: CGSize(width: 160, height: 140), scale: 1, frames: 14, seed: seed)
    }

    private func play(
        _ view: @escaping @MainActor () -> AnyView, folders: [URL] = [], size: CGSize, scale: Double, frames: Int,
        seed: Int
    ) throws {
        let hosts = try (0..<2).map { _ in
            ViewHost(measurer: try SharedRenderer.assets.get(), imageFolders: folders, content: view)
        }
        defer { for host in hosts { host.stop() } }
        let kept = try SharedRenderer.renderer()
        let fresh = try Self.fresh.get()
        var random = SeededGenerator(state: UInt64(seed))
        var request = FrameRequest(time: 0, size: size, scale: scale)
        request.wantsAccessibility = true
        var controls: [AccessibilityElement] = []
        for index in 0..<frames {
            request.input = []
            request.restarts = false
            request.discardsCaches = false
            request.time += [0, 1 / 60, 1 / 60, 0.3].randomElement(using: &random)!
            switch Int.random(in: 0..<10, using: &random) {
            case 0: request.size.width = size.width - 10 * Double(Int.random(in: 0..<4, using: &random))
            case 1:
                request.time = request.time * .random(in: 0...1, using: &random)
                request.restarts = true
            case 2...5:
                guard let frame = controls.randomElement(using: &random)?.frame else { break }
                let point = CGPoint(x: frame.minX + frame.width * .random(in: 0...1, using: &random), y: frame.midY)
                request.input = [.pointerDown(point), .pointerUp(point)].map { TimedInput($0, at: request.time) }
            default: break
            }
            let frame = hosts[0].frame(for: request)
            controls = frame.report.accessibilityElements.filter { $0.role != .text && $0.role != .view }
            request.discardsCaches = true
            for renderer in [kept, fresh] {
                try renderer.resize(
                    to: PixelSize(width: Int(request.size.width * scale), height: Int(request.size.height * scale)))
            }
            fresh.discardCaches()
            fresh.draw(hosts[1].frame(for: request).displayList, scale: scale, background: .white)
            let expected = try fresh.readPixels()

            var statistics = kept.draw(frame.displayList, scale: scale, background: .white)
            if statistics.isProvisional {
                // The reference pictures allow a mean of 6 levels over the edges, and a stray pixel 24.
                #expect(try kept.readPixels().greatestDifference(from: expected) <= 6, "moving, in frame \(index)")
                guard Bool.random(using: &random) else { continue }
                statistics = kept.draw(frame.displayList, scale: scale, background: .white)
            }
            #expect(!statistics.isProvisional && statistics.refusal == nil)
            let difference = try kept.readPixels().greatestDifference(from: expected)
            #expect(difference <= 2, "in frame \(index)")
        }
    }
}

/// Shapes and text under random effects. Some parts stand still, and some move, fade, change or come and go.
private struct RandomTree: View {
    var seed: Int
    var depth: Int
    var time: Double
    /// Those past the first 13 are shaders.
    var modifierCount = 13

    var body: some View {
        var random = SeededGenerator(state: UInt64(seed))
        let phase = Double.random(in: 0...6, using: &random)
        func wave() -> Double { sin(phase + (Int.random(in: 0..<4, using: &random) == 0 ? 3 * time : 0)) }
        var view =
            depth == 0
            ? leaf(Int.random(in: 0..<10, using: &random), wave: wave(), hue: phase / 6) : stack(wave: wave())
        for _ in 0..<Int.random(in: 0...2, using: &random) {
            view = Self.modified(view, by: Int.random(in: 0..<modifierCount, using: &random), wave: wave())
        }
        return view.offset(x: .random(in: -25...25, using: &random), y: .random(in: -25...25, using: &random))
    }

    private func stack(wave: Double) -> AnyView {
        AnyView(
            ZStack {
                ForEach(wave > 0.5 ? [0, 1, 2] : wave > -0.5 ? [0, 2] : [2, 0], id: \.self) {
                    RandomTree(seed: 7 * seed + 1000 + $0, depth: depth - 1, time: time, modifierCount: modifierCount)
                }
            })
    }

    private func leaf(_ kind: Int, wave: Double, hue: Double) -> AnyView {
        let color = Color(hue: hue, saturation: 0.8, brightness: 0.9, opacity: 0.9)
        let side = 30 + 10 * wave
        return switch kind {
        case 0: AnyView(Circle().fill(color).frame(width: side, height: side))
        case 1: AnyView(RoundedRectangle(cornerRadius: 8).stroke(color, lineWidth: 3).frame(width: side, height: 30))
        case 2: AnyView(Text("\(Int(side))").foregroundStyle(color))
        case 3:
            AnyView(
                LinearGradient(colors: [color, .blue], startPoint: .top, endPoint: .bottom).frame(
                    width: 40, height: side))
        case 4:
            AnyView(
                Canvas { context, _ in
                    context.fill(Path(CGRect(x: side - 25, y: 5, width: 20, height: 20)), with: .color(color))
                }.frame(width: 30, height: 30))
        case 5: AnyView(Image(systemName: "xmark.circle.fill").font(.system(size: side)).foregroundStyle(.white, color))
        case 6: AnyView(Capsule().fill(.ultraThinMaterial).frame(width: side, height: 30))
        case 7: AnyView(Circle().fill(color.shadow(.inner(radius: 3, y: 2))).frame(width: side, height: 30))
        case 8: AnyView(EllipticalGradient(colors: [color, .blue]).frame(width: side, height: 20))
        default: AnyView(color.frame(width: side, height: 20))
        }
    }

    private static func modified(_ view: AnyView, by kind: Int, wave: Double) -> AnyView {
        switch kind {
        case 0: AnyView(view.opacity(0.6 + 0.3 * wave))
        case 1: AnyView(view.compositingGroup().opacity(0.6 + 0.3 * wave))
        case 2: AnyView(view.shadow(radius: 3, x: 4 * wave, y: 3))
        case 3: AnyView(view.compositingGroup().shadow(color: .red, radius: 4 + wave))
        case 4: AnyView(view.blur(radius: 3))
        case 5: AnyView(view.clipShape(Ellipse()))
        case 6: AnyView(view.mask(Circle().offset(x: 5 * wave)))
        case 7: AnyView(view.rotationEffect(.radians(wave)))
        case 8: AnyView(view.offset(x: 20 * wave))
        case 9: AnyView(view.offset(y: (10 * wave).rounded()))
        case 10: AnyView(view.blendMode(wave > 0 ? .multiply : .difference))
        case 11: AnyView(view.clipped().hueRotation(.radians(wave)))
        case 12: AnyView(view.scaleEffect(1 + 0.2 * wave))
        case 13: AnyView(view.colorEffect(ShaderLibrary.level(.float(0.5 + wave / 2))))
        case 14: AnyView(view.drawingGroup().colorEffect(ShaderLibrary.cover()).opacity(0.5))
        case 15: AnyView(view.layerEffect(ShaderLibrary.same(), maxSampleOffset: .zero))
        case 16:
            AnyView(
                view.compositingGroup().distortionEffect(
                    ShaderLibrary.shift(.float2(9 * wave, 20)), maxSampleOffset: CGSize(width: 9, height: 20)))
        default:
            AnyView(
                view.frame(width: 90, height: 70).drawingGroup()
                    .layerEffect(ShaderLibrary.mirror(.boundingRect), maxSampleOffset: .zero))
        }
    }
}
