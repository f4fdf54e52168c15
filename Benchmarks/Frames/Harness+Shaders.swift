import Foundation
import SwiftUI
import WhirlMetal
import WhirlPlayground
import WhirlRendering

extension Harness {
    private static let screen: CGSize = CGSize(width: 390, height: 700)
    private static let folder: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Shaders")

    func compareShaders() throws {
        let translated: [MetalFunction] = MetalTranslator().translate(Self.folder.appending(path: "Cases.metal"))
            .functions
        let functions = [String: MetalFunction](uniqueKeysWithValues: translated.map { ($0.name, $0) })

        Report.begin("Content that changes", "drawingGroup, ms", "Passed through, ratio", "Resampled, ratio")
        for rows in [4, 12] {
            func view(through shader: Shader, isEnabled: Bool = true) -> (Double) -> AnyView {
                { time in
                    AnyView(
                        Feed(rows: rows, time: time).drawingGroup()
                            .layerEffect(shader, maxSampleOffset: .zero, isEnabled: isEnabled))
                }
            }
            let times: [Double] = medians(
                (functions, view(through: ShaderLibrary.same(), isEnabled: false)),
                (functions, view(through: ShaderLibrary.same())), (functions, view(through: ShaderLibrary.moved())))
            Report.row(
                "\(rows) sliding cards over a moving gradient",
                figures: [times[0], times[1] / times[0], times[2] / times[0]])
        }

        Report.begin("Shader", "GLSL by hand, ms", "Translated, ms", "Ratio")
        for var function in translated.dropFirst(2) {
            let name: String = function.name
            function.glsl = try String(contentsOf: Self.folder.appending(path: name + ".glsl"), encoding: .utf8)
            function.hasLoops = false
            func view(at time: Double) -> AnyView {
                let shader: Shader = ShaderLibrary[dynamicMember: name](.float(time), .float(24))
                return AnyView(Feed(rows: 4, time: time).drawingGroup().layerEffect(shader, maxSampleOffset: .zero))
            }
            let times: [Double] = medians(([name: function], view), (functions, view))
            Report.row(name, figures: times + [times[1] / times[0]])
        }
    }

    /// The milliseconds of each scene's whole frame. The scenes take turns, so that they meet the same load.
    private func medians(_ scenes: (functions: [String: MetalFunction], view: (Double) -> AnyView)...) -> [Double] {
        let hosts: [ViewHost] = scenes.map { scene in
            ViewHost(measurer: assets) {
                TimelineView(.animation) { scene.view($0.date.timeIntervalSinceReferenceDate) }
                    .frame(width: Self.screen.width, height: Self.screen.height)
                    .environment(\.metalFunctions, scene.functions)
            }
        }
        defer { for host in hosts { host.stop() } }
        var samples: [[Sample]] = hosts.map { _ in [] }
        for frame in 0..<120 {
            // Each scene draws a few frames in a row, and only those that follow one of its own are counted.
            for (index, step) in hosts.indices.flatMap({ [($0, 0), ($0, 1)] }) {
                let request = FrameRequest(time: Double(2 * frame + step) / 60, size: Self.screen)
                let cost = FrameCost(on: renderer, scale: 1) {
                    (hosts[index].frame(for: request).displayList, .white)
                } finish: {
                    renderer.finish()
                }
                if let refusal: RenderError = cost.statistics.refusal { fatalError(refusal.description) }
                if step == 1 { samples[index].append(Sample(cost: cost, peerSeconds: 0)) }
            }
        }
        return samples.map { $0.milliseconds(.frame) }
    }
}

/// A phone's screen on which every pixel changes in every frame.
private struct Feed: View {
    let rows: Int
    let time: Double

    var body: some View {
        VStack(spacing: 10) {
            ForEach(0..<rows, id: \.self) { row in
                HStack {
                    Image(systemName: "star.circle.fill").font(.title).foregroundStyle(.orange)
                    Text("Card number \(row)").font(.headline)
                    Spacer()
                }
                .padding(.horizontal)
                .frame(maxHeight: .infinity)
                .background { RoundedRectangle(cornerRadius: 16).fill(.white.opacity(0.9)).shadow(radius: 6, y: 3) }
                .offset(x: 12 * sin(2 * time + Double(row)))
            }
        }
        .padding(24)
        .background(
            LinearGradient(
                colors: [.pink, .indigo], startPoint: UnitPoint(x: 0.5 + 0.4 * sin(time), y: 0), endPoint: .bottom))
    }
}
