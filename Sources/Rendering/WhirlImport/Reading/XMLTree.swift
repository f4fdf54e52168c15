import CExpat
import Foundation

/// An XML element with its attributes and children. Only a `style` element keeps its text. No external entity is ever read.
final class XMLTree {
    private static let depthLimit: Int = 200

    /// Without its namespace's prefix.
    let name: String
    /// The declarations in a `style` attribute are among them, and take precedence.
    private(set) var attributes: [String: String]
    private(set) var children: [XMLTree] = []
    private(set) var text: [UInt8] = []

    private final class Builder {
        var open: [XMLTree] = [XMLTree(name: "", attributes: [:])]
        var depth: Int = 0
    }

    private init(name: String, attributes: [String: String]) {
        self.name = name
        self.attributes = attributes
        for declaration in attributes["style"]?.split(separator: ";") ?? [] {
            let parts: [String] = declaration.split(separator: ":", maxSplits: 1).map {
                $0.trimmingCharacters(in: .whitespacesAndNewlines)
            }
            if parts.count == 2 { self.attributes[parts[0]] = parts[1] }
        }
    }

    subscript(attribute: String) -> String? { attributes[attribute] }

    /// This element and all below it, in the document's order.
    var descendants: [XMLTree] { [self] + children.flatMap(\.descendants) }

    static func root(of data: Data) throws(ImportError) -> XMLTree {
        let parser: XML_Parser? = XML_ParserCreate(nil)
        let builder = Builder()
        defer { XML_ParserFree(parser) }
        XML_SetUserData(parser, Unmanaged.passUnretained(builder).toOpaque())
        XML_SetElementHandler(
            parser, { XMLTree.start($1, attributes: $2, in: $0) },
            { pointer, _ in XMLTree.builder(at: pointer)?.open.removeLast() })
        XML_SetCharacterDataHandler(parser) { pointer, characters, count in
            guard let element: XMLTree = XMLTree.builder(at: pointer)?.open.last, element.name == "style" else {
                return
            }
            element.text += UnsafeRawBufferPointer(start: characters, count: Int(count))
        }
        let status: XML_Status = data.withUnsafeBytes {
            XML_Parse(parser, $0.assumingMemoryBound(to: CChar.self).baseAddress, Int32(clamping: $0.count), 1)
        }
        guard status == XML_STATUS_OK, let root: XMLTree = builder.open[0].children.first else {
            let cause = String(cString: XML_ErrorString(XML_GetErrorCode(parser)))
            throw ImportError("line \(XML_GetCurrentLineNumber(parser)) is not XML: \(cause)")
        }
        guard builder.depth <= depthLimit else { throw ImportError("its elements nest more than \(depthLimit) deep") }
        return root
    }

    private static func builder(at pointer: UnsafeMutableRawPointer?) -> Builder? {
        pointer.map { Unmanaged<Builder>.fromOpaque($0).takeUnretainedValue() }
    }

    private static func start(
        _ name: UnsafePointer<CChar>?, attributes list: UnsafeMutablePointer<UnsafePointer<CChar>?>?,
        in pointer: UnsafeMutableRawPointer?
    ) {
        guard let builder: Builder = builder(at: pointer), let name, var pair = list else { return }
        var attributes: [String: String] = [:]
        while let key: UnsafePointer<CChar> = pair[0], let value: UnsafePointer<CChar> = pair[1] {
            attributes[String(cString: key)] = String(cString: value)
            pair += 2
        }
        let localName: Substring = String(cString: name).split(separator: ":").last ?? ""
        let element = XMLTree(name: String(localName), attributes: attributes)
        builder.depth = max(builder.depth, builder.open.count)
        // Releasing a very deep tree would overflow the stack.
        if builder.depth <= depthLimit { builder.open.last?.children.append(element) }
        builder.open.append(element)
    }
}
