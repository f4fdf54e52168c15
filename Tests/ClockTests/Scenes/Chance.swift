import SwiftUI

extension Date {
    static var now: Date { Date() }
}

extension Color {
    static func random() -> Color { Color(hue: .random(in: 0...1), saturation: 1, brightness: 1) }
}

@_semantics("optimize.sil.specialize.generic.never") @inline(never)
func pick<Items: Collection>(from items: Items) -> Items.Element? { items.randomElement() }

func everyKind() -> String {
    var generator: any RandomNumberGenerator = SystemRandomNumberGenerator()
    let numbers: [Any] = [
        Int.random(in: 0..<1000), Int(Double.random(in: 0...1) * 1000), Array(1...5).shuffled(), pick(from: 0..<1000)!,
        generator.next() % 1000, arc4random() % 1000, arc4random_uniform(1000), Int(drand48() * 1000), Bool.random(),
    ]
    return "\(numbers)"
}

#Preview("kept") {
    @Previewable @State var lines = [everyKind()]
    Button(lines.joined(separator: " ")) {
        _ = UUID()
        lines = [everyKind()]
    }
    .task {
        try? await Task.sleep(for: .seconds(1.0 / 3))
        lines = [everyKind()]
        Timer.scheduledTimer(withTimeInterval: .random(in: 0.1...0.2), repeats: true) { _ in lines = [everyKind()] }
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.7) { lines = [everyKind()] }
    }
}

#Preview("identifiers") {
    @Previewable @State var first = UUID()
    @Previewable @State var second: UUID?
    Text(verbatim: first.uuidString)
    Text(verbatim: second?.uuidString ?? "").task { second = await Task.detached { UUID() }.value }
}

#Preview("again") {
    @Previewable @Environment(\.colorScheme) var scheme
    Text(verbatim: "\(scheme) \(Int.random(in: 0..<1_000_000))")
    GeometryReader { proxy in Text(verbatim: "\(proxy.size.width) \(Int.random(in: 0..<1_000_000))") }
    Canvas { context, _ in
        context.fill(Path(CGRect(x: 0, y: 0, width: 9, height: 9)), with: .color(.random()))
    }
}
