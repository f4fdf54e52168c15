/// Corrects the two conversions to vectors that clang accepts with another meaning than Metal's. They can be recognised
/// only before the optimiser runs.
enum VectorConversions {
    static func corrected(_ code: [UInt8]) -> [UInt8] {
        var lines: [ArraySlice<UInt8>] = code.split(separator: UInt8(ascii: "\n"))
        // Clang makes `mask ? a : b` from bitcasts around `%cond = or`, and those must stay.
        let kept: Set<Int> = Set(lines.indices.filter { isBlend(lines[$0]) }.flatMap { $0 - 4...$0 + 1 })
        var comparisons = ComparisonLanes()
        for index in lines.indices where !kept.contains(index) {
            lines[index] = comparisons.corrected(lines[index]) ?? corrected(lines[index]) ?? lines[index]
        }
        var result: [UInt8] = []
        for line in lines {
            result += line
            result.append(UInt8(ascii: "\n"))
        }
        return result
    }

    private static func isBlend(_ line: ArraySlice<UInt8>) -> Bool {
        line.starts(with: "  %cond".utf8) && Tokens(line).peek(2) == "or"
    }

    private static let signExtension: [UInt8] = Array("= sext i1 ".utf8)
    private static let vectorCast: [UInt8] = Array("= bitcast <".utf8)

    private static func corrected(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
        guard line.first == UInt8(ascii: " "), let equals = line.firstIndex(of: UInt8(ascii: "=")) else { return nil }
        // In `half4 c = x > y`, clang fills the lanes with -1. Nothing else extends the sign of a scalar bool.
        if line[equals...].starts(with: signExtension) {
            return line[..<equals] + "= zext".utf8 + line[(equals + "= sext".count)...]
        }
        // In `(float2)cell`, clang keeps the bits. Our `as_type` goes through memory, so it makes no bitcast yet.
        guard line[equals...].starts(with: vectorCast) else { return nil }
        var parser = LineParser(tokens: Tokens(line[equals...]), structures: [:])
        guard let source = try? parser.operand().type, let target = try? parser.type(),
            source.laneCount == target.laneCount, source.element.isReal != target.element.isReal
        else { return nil }
        let conversion: String = target.element.isReal ? "= sitofp" : "= fptosi"
        return line[..<equals] + conversion.utf8 + line[(equals + "= bitcast".count)...]
    }
}
