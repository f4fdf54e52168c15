import Foundation
import Testing
import WhirlSourceIndex

@testable import WhirlPlayground

/// A text whose numbers are all its literals, and the arguments of one call.
private func draft(_ text: String, call: String = "", name: String = "") -> Draft {
    var outline = SourceOutline()
    var whole = SourceOutline.Call(name: call, offset: 0)
    for match in text.matches(of: /(?:(\w+): )?(-?\d[\w.]*)/) {
        let start = text.utf8.distance(from: text.startIndex, to: match.2.startIndex)
        let kind: Literal.Kind = match.2.contains(".") ? .decimal : match.2.count == 8 ? .hexColor : .integer
        var literal = Literal(kind: kind, range: start..<start + match.2.count)
        literal.name = name
        literal.needsParentheses = text.contains("<")
        whole.arguments.append(.init(label: String(match.1 ?? ""), literals: [outline.literals.count]))
        outline.literals.append(literal)
    }
    outline.calls = [whole]
    return Draft(SourceDocument(path: "A.swift", text: text, outline: outline))
}

struct CodePanelTests {
    @Test(arguments: [
        ("0.5", "", false, 40, "0.7"), ("0.5", "", false, 100, "1.0"), ("0.5", "opacity", false, 400, "1.0"),
        ("0.5", "", false, -400, "0.0"), ("0.50", "", false, 1, "0.50"), ("1", "", true, -20, "0.9"),
        ("6", "", false, 24, "8"), ("6", "", false, -500, "1"), ("300", "", true, 7, "307"),
        ("0", "x", true, -30, "-10"),
        ("<0", "", false, -12, "<(-1)"), ("-2.5", "", false, -6, "-2.7"), ("0b11", "", false, 12, "0b100"),
        ("0.004", "", false, 4, "0.0042"),
    ])
    func aNumberMovesByStepsOfItsSize(text: String, name: String, isFractional: Bool, distance: Int, expected: String) {
        let drag = HandleDrag(handle: .literal(0), start: draft(text, name: name), isFractional: isFractional)
        #expect(drag.draft(after: CGSize(width: distance, height: 9)).text == expected)
    }

    @Test(arguments: [
        ("red: 1, green: 0, blue: 0.0", "red: 0, green: 1, blue: 0.0"),
        ("red: 0, green: 200, blue: 0", "red: 0, green: 0, blue: 200"),
        ("hue: 0.9, saturation: 0.5, brightness: 1", "hue: 0.23, saturation: 0.5, brightness: 1"),
        ("0x0000ff", "0xff0000"),
    ])
    func aThirdOfATurnGivesTheNextPrimary(text: String, expected: String) {
        let drag = HandleDrag(
            handle: text.contains(":") ? .colorCall(0) : .literal(0), start: draft(text), isFractional: false)
        #expect(drag.draft(after: CGSize(width: 120, height: 0)).text == expected)
    }

    @Test func thePlotIsOfTheAnimationAsWritten() {
        #expect(
            draft("duration: 0.8, bounce: 0.5", call: "spring").animation(around: 1)
                == .spring(duration: 0.8, bounce: 0.5))
        #expect(draft("response: 0.3", call: "spring").animation(around: 0) == .spring(response: 0.3))
        #expect(
            draft("stiffness: 90, damping: 4", call: "interpolatingSpring").animation(around: 0)
                == .interpolatingSpring(stiffness: 90, damping: 4))
        #expect(
            draft("0.1, 0.2, 0.3, 1, duration: 2", call: "timingCurve").animation(around: 3)
                == .timingCurve(0.1, 0.2, 0.3, 1, duration: 2))
        #expect(draft("duration: 2", call: "sleep").animation(around: 0) == nil)
    }

    @Test func everyCharacterAndHandleIsInSightAtEveryWidth() throws {
        let text =
            "\tlet café = Shape(width: 120, 🐕: 0.5) // \(String(repeating: "x", count: 90))\n\n        .padding(8)\n"
        let messages = [Diagnostic("no such thing", at: Diagnostic.Place(path: "A.swift", line: 3, column: 9))]
        for columns in 30...140 {
            let layout = CodeLayout(draft(text), messages: messages, columns: columns)
            let shown = layout.rows.flatMap(\.runs).map(\.text).joined().filter { !$0.isWhitespace }
            #expect(shown == (text + "no such thing").filter { !$0.isWhitespace })
            #expect(layout.rows.flatMap(\.runs).allSatisfy { $0.column + $0.width <= columns + 1 }, "\(columns)")
            #expect(layout.rows.filter(\.startsLine).map(\.line) == [1, 2, 3])
            for handle in (0..<3).map(Handle.literal) {
                let place = try #require(layout.position(of: handle))
                #expect(layout.handle(row: place.row, column: Double(place.column) + 0.5) == handle)
            }
        }
    }
}
