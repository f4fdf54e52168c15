import Foundation
import WhirlGeometry
import WhirlGraphics

/// Writes a scene's frames for one `FrameDecoder`. Content that was in the last frame is sent as its index there, and a
/// path as a number, so they arrive as the same storage, which the renderer recognises at once.
struct FrameEncoder {
    private var writer: ByteWriter = ByteWriter()
    /// It also keeps the last frame's paths alive, so that no other path can reuse their storage's addresses.
    private var previousList: DisplayList = []
    private var previousPaths: PathNumbers = PathNumbers()
    private var currentPaths: PathNumbers = PathNumbers()

    /// - Parameter isFirst: whether the frame begins a run. It is sent whole, so that its shaders are looked up again.
    mutating func encode(_ frame: SceneFrame, isFirst: Bool = false) -> [UInt8] {
        writer.removeAll()
        swap(&previousPaths, &currentPaths)
        currentPaths.removeAll()
        writer.write(ReplyTag.frame)
        writer.write(json: frame.report)
        writer.write(isFirst)
        write(frame.displayList, after: isFirst ? [] : previousList)
        previousList = frame.displayList
        return writer.bytes
    }

    private mutating func write(_ list: DisplayList, after previous: DisplayList) {
        writer.write(UInt32(list.count))
        var finder = CounterpartFinder(for: list, in: previous)
        // Items are large, and a subscript of an array would copy them.
        list.withUnsafeBufferPointer { list in
            previous.withUnsafeBufferPointer { previous in
                for index in list.indices {
                    let counterpart: Int? = finder.counterpart(ofItemAt: index, identity: list[index].identity)
                    let isUnchanged: Bool =
                        counterpart.map { Self.isUnchanged(list[index], since: previous[$0]) } ?? false
                    writer.write(
                        ItemHeader(
                            transform: list[index].transform, identity: list[index].identity, counterpart: counterpart,
                            isUnchanged: isUnchanged))
                    if !isUnchanged {
                        write(list[index].content, after: counterpart.map { previous[$0].children } ?? [])
                    }
                }
            }
        }
    }

    /// The engine gives an item a new version only after comparing it, so it need not be compared again.
    private static func isUnchanged(_ item: borrowing DisplayItem, since earlier: borrowing DisplayItem) -> Bool {
        item.version != 0 && earlier.version != 0 ? item.version == earlier.version : item.content == earlier.content
    }

    private mutating func write(_ content: DisplayItem.Content, after previousChildren: @autoclosure () -> DisplayList)
    {
        switch content {
        case .fill(let path, let style, let paint):
            writer.write(ContentTag.fill)
            write(path)
            writer.write(style)
            write(paint)
        case .stroke(let path, let style, let paint):
            writer.write(ContentTag.stroke)
            write(path)
            writer.write((style.lineWidth, style.miterLimit, style.dashPhase, style.lineCap, style.lineJoin))
            writer.write(array: style.dash)
            write(paint)
        case .text(let run, let paint):
            writer.write(ContentTag.text)
            writer.write(glyphRun: run)
            write(paint)
        case .image(let file, let size, let isSmooth):
            writer.write(ContentTag.image)
            writer.write(text: file)
            writer.write(size)
            writer.write(isSmooth)
        case .group(let effect, let items):
            writer.write(ContentTag.group)
            write(effect)
            write(items, after: previousChildren())
        }
    }

    private mutating func write(_ effect: Effect) {
        switch effect {
        case .plain: writer.write(EffectTag.plain)
        case .isolate: writer.write(EffectTag.isolate)
        case .wireframe: writer.write(EffectTag.wireframe)
        case .opacity(let opacity): write(.opacity, opacity)
        case .projection(let transform): write(.projection, transform)
        case .shadow(let shadow): write(.shadow, shadow)
        case .blur(let radius): write(.blur, radius)
        case .blend(let mode): write(.blend, mode)
        case .recolor(let transform): write(.recolor, transform)
        case .filter(let filter): write(.filter, filter)
        case .shader(let shader):
            write(.shader, (shader.usage, shader.area, shader.dithers, shader.arguments.count))
            writer.write(text: shader.name)
            writer.write(text: shader.folder ?? "")
            for argument in shader.arguments { write(argument) }
        case .backdropBlur(let radius, let tone):
            write(.backdropBlur, radius)
            writer.write(tone)
        case .tiles(let grid): write(.tiles, grid)
        case .clip(let path, let style):
            writer.write(EffectTag.clip)
            write(path)
            writer.write(style)
        case .mask(let items):
            writer.write(EffectTag.mask)
            write(items, after: [])
        }
    }

    private mutating func write<Plain>(_ tag: EffectTag, _ value: Plain) {
        writer.write(tag)
        writer.write(value)
    }

    private mutating func write(_ argument: ShaderArgument) {
        switch argument {
        case .numbers(let numbers, let count):
            writer.write(ArgumentTag.numbers)
            writer.write(numbers)
            writer.write(count)
        case .color(let color):
            writer.write(ArgumentTag.color)
            writer.write(color)
        case .floats(let floats):
            writer.write(ArgumentTag.floats)
            writer.write(array: floats)
        case .colors(let colors):
            writer.write(ArgumentTag.colors)
            writer.write(array: colors)
        case .data(let data):
            writer.write(ArgumentTag.data)
            writer.write(array: [UInt8](data))
        case .image(let artwork):
            writer.write(ArgumentTag.image)
            writer.write(artwork.size)
            write(artwork.items, after: [])
        }
    }

    private mutating func write(_ paint: Paint) {
        switch paint {
        case .color(let color):
            writer.write(PaintTag.color)
            writer.write(color)
        case .gradient(let gradient):
            writer.write(PaintTag.gradient)
            writer.write(array: gradient.stops)
            writer.write(gradient.geometry)
            writer.write(gradient.spread)
            writer.write(gradient.space)
        case .mesh(let mesh):
            writer.write(PaintTag.mesh)
            writer.write(mesh.columns)
            writer.write(array: mesh.vertices)
            writer.write(mesh.frame)
        }
    }

    private mutating func write(_ path: Path) {
        let identity: Path.StorageIdentity = path.storageIdentity
        if let number: UInt32 = currentPaths[identity] {
            writer.write(PathTag.fromThisFrame)
            return writer.write(number)
        }
        currentPaths.append(identity)
        if let number: UInt32 = previousPaths[identity] {
            writer.write(PathTag.fromLastFrame)
            return writer.write(number)
        }
        writer.write(PathTag.new)
        writer.write(array: path.verbs)
        writer.write(array: path.points)
    }
}
