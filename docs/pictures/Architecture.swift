import SwiftUI

#Preview("Modules") { ModuleDiagram() }
#Preview("Frame") { FrameDiagram() }
#Preview("Click") { ClickDiagram() }

/// A folder under Sources, and its modules.
struct Layer: Identifiable {
    let id: String
    let color: Color
    let modules: [String]

    init(_ folder: String, _ color: Color, _ modules: String) {
        id = folder
        self.color = color
        self.modules = modules.components(separatedBy: " ")
    }
}

struct ModuleDiagram: View {
    private let layers: [Layer] = [
        Layer("App", .gray, "whirl WhirlPlayground"),
        Layer(
            "Loading", .orange,
            "WhirlLoader WhirlRuntime WhirlLookUps WhirlStandIns WhirlIndexer WhirlSourceIndex WhirlMacros WhirlSyntax"),
        Layer(
            "AppleNames", .pink,
            "SwiftUI CoreGraphics Combine UIKit QuartzCore simd Accelerate AVFAudio AVFoundation os OSLog"),
        Layer(
            "Views", .purple,
            "WhirlControls WhirlUIKit WhirlViews WhirlCombine WhirlLocale WhirlMarkdown WhirlSymbols WhirlEngine "
                + "WhirlAnimation"),
        Layer(
            "Rendering", .blue,
            "WhirlSDL WhirlFonts WhirlExport WhirlRendering WhirlImport WhirlMetal WhirlSceneShaders "
                + "WhirlAssets WhirlGraphics"),
        Layer("Geometry", .green, "WhirlTessellation WhirlGeometry EarClip WhirlPlanar WhirlCollections"),
        Layer("System", .brown, "WhirlSystem CSDL CFonts CICU CImages CPNG CExpat CMarkdown CSpawn CInterposing"),
    ]

    var body: some View {
        VStack(spacing: 8) { ForEach(layers, content: row) }.padding(12)
    }

    private func row(for layer: Layer) -> some View {
        HStack(spacing: 8) {
            Text(layer.id + "/").font(.system(size: 15, weight: .semibold)).frame(width: 110, alignment: .leading)
            ForEach(layer.modules, id: \.self) { name in
                Text(name).font(.system(size: 14, weight: .medium)).fixedSize().padding(8)
                    .background(.white, in: .rect(cornerRadius: 8))
            }
            Spacer(minLength: 0)
        }
        .padding(12)
        .background(layer.color.mix(with: .white, by: 0.85), in: .rect(cornerRadius: 12))
    }
}

struct FrameDiagram: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 10) {
            handOver("Player sends a FrameRequest: a time, and the input since the last frame")
            stages(in: "WhirlEngine, in the scene's process", color: .purple) {
                Stage(title: "Input", type: "InputDispatcher", result: "changed state")
                Stage(title: "Update", type: "ViewGraph, ViewNode", result: "elements")
                Stage(title: "Layout", type: "Element", result: "frames")
                Stage(title: "Draw", type: "DrawingContext", result: "a display list")
            }
            handOver("A SceneFrame comes back, and the playground adds overlays and its own views")
            stages(in: "WhirlRendering, then WhirlSDL", color: .blue) {
                Stage(title: "Plan", type: "Planner", result: "render nodes")
                Stage(title: "Tessellate", type: "MeshCache", result: "meshes")
                Stage(title: "Composite", type: "Compositor", result: "render passes")
                Stage(title: "Submit", type: "SDLDevice", result: "pixels")
            }
        }
    }

    private func handOver(_ text: String) -> some View {
        Text("↓  " + text).font(.system(size: 14)).padding(.leading, 16)
    }

    private func stages(in module: String, color: Color, @ViewBuilder content: () -> some View) -> some View {
        VStack(alignment: .leading) {
            Text(module).font(.system(size: 13, weight: .semibold)).foregroundStyle(color)
            HStack(spacing: 12, content: content)
        }
        .padding(16)
        .background(color.mix(with: .white, by: 0.88), in: .rect(cornerRadius: 14))
    }
}

struct ClickDiagram: View {
    var body: some View {
        HStack(spacing: 12) {
            Stage(title: "1. State", type: "State, Dependency", result: "one dirty node")
            Stage(title: "2. Transaction", type: "ViewGraph, BodyNode", result: "a new shape and colour")
            Stage(title: "3. Layout", type: "Element, LayoutContext", result: "the same frames")
            Stage(title: "4. Interpolation", type: "Animated", result: "a path for each frame")
        }
        .padding(16)
        .background(Color.purple.mix(with: .white, by: 0.88), in: .rect(cornerRadius: 14))
    }
}

struct Stage: View {
    let title: String
    let type: String
    let result: String

    var body: some View {
        VStack(alignment: .leading, spacing: 5) {
            Text(title).font(.system(size: 17, weight: .semibold))
            Text(type).font(.system(size: 13, design: .monospaced))
            Text("→ " + result).font(.system(size: 13)).foregroundStyle(.secondary)
        }
        .frame(width: 190, alignment: .leading)
        .padding(12)
        .background(.white, in: .rect(cornerRadius: 9))
    }
}
