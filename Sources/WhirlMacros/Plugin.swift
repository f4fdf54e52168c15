import FoundationEssentials
import Glibc

/// Speaks to the compiler over standard input and output: JSON messages, each after its length in eight bytes.
///
/// The usual library for this, swift-syntax, would be a download and minutes of building for three small macros.
@main
enum Plugin {
    private struct Request: Decodable {
        var expandFreestandingMacro: Expansion?
        var expandAttachedMacro: Expansion?
    }

    private struct Reply: Encodable {
        struct Result: Encodable {
            let expandedSource: String
            let diagnostics: [String] = []
        }

        var getCapabilityResult: [String: [String: Int]]?
        var expandMacroResult: Result?
    }

    static func main() throws {
        while let header: Data = receive(count: 8),
            let message: Data = receive(count: header.withUnsafeBytes { $0.loadUnaligned(as: Int.self) })
        {
            // The compiler's last message is empty.
            guard !message.isEmpty else { return }
            let request: Request = try JSONDecoder().decode(Request.self, from: message)
            let expansion: Expansion? = request.expandFreestandingMacro ?? request.expandAttachedMacro
            let reply: Reply =
                expansion.map { Reply(expandMacroResult: Reply.Result(expandedSource: $0.source)) }
                ?? Reply(getCapabilityResult: ["capability": ["protocolVersion": 7]])
            let json: Data = try JSONEncoder().encode(reply)
            let packet: [UInt8] = withUnsafeBytes(of: json.count, Array.init) + json
            guard write(STDOUT_FILENO, packet, packet.count) == packet.count else { return }
        }
    }

    private static func receive(count: Int) -> Data? {
        var data: Data = Data()
        var buffer: [UInt8] = Array(repeating: 0, count: count)
        while data.count < count {
            let received: Int = read(STDIN_FILENO, &buffer, count - data.count)
            guard received > 0 else { return nil }
            data += buffer.prefix(received)
        }
        return data
    }
}
