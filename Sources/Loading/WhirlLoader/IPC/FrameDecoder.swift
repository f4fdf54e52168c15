import Foundation
import WhirlGeometry
import WhirlGraphics

/// Reads what one `FrameEncoder` wrote. It must be given every frame, in order.
struct FrameDecoder {
    /// The first shader that could not be found, or did not fit its use.
    private(set) var shaderError: LoadError?
    private let shaders: MetalLibrary?
    /// Those that this run has used, by folder and name.
    private var functions: [[String]: MetalFunction] = [:]
    private var reader: ByteReader = ByteReader([])
    private var previousList: DisplayList = []
    private var previousPaths: [Path] = []
    private var currentPaths: [Path] = []

    init(shaders: MetalLibrary? = nil) {
        self.shaders = shaders
    }

    /// Blocks while any new shader is translated.
    mutating func decode(_ message: [UInt8]) -> SceneFrame {
        reader = ByteReader(message)
        swap(&previousPaths, &currentPaths)
        currentPaths.removeAll(keepingCapacity: true)
        _ = reader.read(ReplyTag.self)
        let report: SceneFrame.Report = reader.readJSON() ?? SceneFrame.Report()
        if reader.read(Bool.self) { functions = [:] }
        previousList = list(after: previousList)
        return SceneFrame(displayList: previousList, report: report)
    }

    /// Each process counts its own versions, so content that arrives gets a new one here.
    private mutating func list(after previous: DisplayList) -> DisplayList {
        // Items are large, and a subscript of an array would copy them.
        previous.withUnsafeBufferPointer { previous in
            (0..<reader.read(UInt32.self)).map { _ in
                let header: ItemHeader = reader.read()
                if header.isUnchanged, let counterpart: Int = header.counterpart {
                    var item: DisplayItem = previous[counterpart]
                    item.transform = header.transform
                    item.identity = header.identity
                    return item
                }
                return DisplayItem(
                    content(after: header.counterpart.map { previous[$0].children } ?? []), transform: header.transform,
                    identity: header.identity, version: DisplayItem.newVersion())
            }
        }
    }

    private mutating func content(after previousChildren: @autoclosure () -> DisplayList) -> DisplayItem.Content {
        switch reader.read(ContentTag.self) {
        case .fill: .fill(path(), reader.read(), paint())
        case .stroke: .stroke(path(), strokeStyle(), paint())
        case .text: .text(reader.readGlyphRun(), paint())
        case .image: .image(file: reader.readText(), size: reader.read(), isSmooth: reader.read())
        case .group: .group(effect(), list(after: previousChildren()))
        }
    }

    private mutating func effect() -> Effect {
        switch reader.read(EffectTag.self) {
        case .plain: .plain
        case .isolate: .isolate
        case .wireframe: .wireframe
        case .opacity: .opacity(reader.read())
        case .projection: .projection(reader.read())
        case .shadow: .shadow(reader.read())
        case .blur: .blur(radius: reader.read())
        case .blend: .blend(reader.read())
        case .recolor: .recolor(reader.read())
        case .filter: .filter(reader.read())
        case .shader: .shader(shader())
        case .backdropBlur: .backdropBlur(radius: reader.read(), tone: reader.read(ToneCurve?.self))
        case .tiles: .tiles(reader.read())
        case .clip: .clip(path(), reader.read())
        case .mask: .mask(list(after: []))
        }
    }

    private mutating func shader() -> ShaderEffect {
        let (usage, area, dithers, count): (MetalFunction.Kind, CGRect, Bool, Int) = reader.read()
        var shader = ShaderEffect(name: reader.readText(), usage: usage, area: area, dithers: dithers)
        let folder: String = reader.readText()
        shader.folder = folder.isEmpty ? nil : folder
        shader.arguments = (0..<count).map { _ in argument() }
        guard let shaders, shaderError == nil else { return shader }
        do throws(LoadError) {
            let key: [String] = [folder, shader.name]
            if functions[key] == nil { functions[key] = try shaders.function(named: shader.name, in: shader.folder) }
            shader.function = functions[key]
            try shaders.check(shader)
        } catch {
            shaderError = error
        }
        return shader
    }

    private mutating func argument() -> ShaderArgument {
        switch reader.read(ArgumentTag.self) {
        case .numbers: .numbers(reader.read(), count: reader.read())
        case .color: .color(reader.read())
        case .floats: .floats(reader.readArray())
        case .colors: .colors(reader.readArray())
        case .data: .data(Data(reader.readArray() as [UInt8]))
        case .image: .image(Artwork(size: reader.read(), items: list(after: [])))
        }
    }

    private mutating func strokeStyle() -> StrokeStyle {
        let (width, limit, phase, cap, join): (CGFloat, CGFloat, CGFloat, CGLineCap, CGLineJoin) = reader.read()
        return StrokeStyle(
            lineWidth: width, lineCap: cap, lineJoin: join, miterLimit: limit, dash: reader.readArray(),
            dashPhase: phase)
    }

    private mutating func paint() -> Paint {
        switch reader.read(PaintTag.self) {
        case .color: .color(reader.read())
        case .gradient:
            .gradient(
                GradientPaint(
                    stops: reader.readArray(), geometry: reader.read(), spread: reader.read(), space: reader.read()))
        case .mesh: .mesh(MeshPaint(columns: reader.read(), vertices: reader.readArray(), frame: reader.read()))
        }
    }

    private mutating func path() -> Path {
        let path: Path
        switch reader.read(PathTag.self) {
        case .fromThisFrame: return currentPaths[Int(reader.read(UInt32.self))]
        case .fromLastFrame: path = previousPaths[Int(reader.read(UInt32.self))]
        case .new: path = Path(verbs: reader.readArray(), points: reader.readArray())
        }
        currentPaths.append(path)
        return path
    }
}
