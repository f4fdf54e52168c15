import SwiftUI
@_exported import ViewPlayer

/// State that a test changes from outside its views.
@Observable final class Source<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }

    var binding: Binding<Value> { Bindable(self).value }
}

/// Notes what happens, in order. Nothing observes it.
final class Log: @unchecked Sendable {
    private var entries: [String] = []

    func note(_ entry: String) { entries.append(entry) }

    /// What has happened since the last time.
    func take() -> [String] {
        defer { entries = [] }
        return entries
    }
}

/// A rectangle as wide as its animatable number.
struct Bar: Shape {
    var length: Double
    var log: Log?

    var animatableData: Double {
        get { length }
        set { length = newValue }
    }

    func path(in rect: CGRect) -> Path {
        log?.note("path")
        return Path(CGRect(x: 0, y: 0, width: length, height: 1))
    }
}

/// A button that shows how often it has been clicked, and is named for something else.
struct Counter: View {
    var name = "count"
    @State private var count = 0

    var body: some View {
        Button(name) { count += 1 }
        Text("\(name) \(count)")
    }
}

@MainActor func block(_ width: CGFloat, _ height: CGFloat) -> some View {
    Color.red.frame(width: width, height: height)
}

func point(_ x: Double, _ y: Double) -> CGPoint { CGPoint(x: x, y: y) }

extension Player {
    /// Each mark's x, y, width and height.
    var boxes: [[Double]] { marks.map { [$0.box.minX, $0.box.minY, $0.box.width, $0.box.height].map(\.native) } }

    var widths: [Double] { marks.map(\.width) }

    var lefts: [Double] { marks.map(\.box.minX.native) }
}
