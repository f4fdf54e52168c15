import SwiftUI
import Testing
import ViewPlayer

private struct WidthKey: PreferenceKey {
    static let defaultValue: [CGFloat] = []
    static func reduce(value: inout [CGFloat], nextValue: () -> [CGFloat]) { value += nextValue() }
}

private struct Diagonal: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (index, subview) in subviews.enumerated() {
            subview.place(at: CGPoint(x: 50 * index, y: 50 * index), anchor: .center, proposal: .unspecified)
        }
    }
}

@Observable private final class Count { var value = 1 }

@MainActor
struct ContainerTests {
    private func boxes(@ViewBuilder of content: @escaping () -> some View) -> [CGRect] {
        let player = Player(content: content)
        player.size = CGSize(width: 400, height: 400)
        return player.marks.map(\.box)
    }

    @Test func adaptiveColumnsShareTheWidth() {
        let cells = boxes {
            LazyVGrid(columns: [GridItem(.adaptive(minimum: 100), spacing: 20)], spacing: 10) {
                ForEach(0..<4) { _ in Color.red.frame(height: 45) }
            }
        }
        #expect(cells.map(\.minX) == [0, 140, 280, 0] && cells.map(\.minY) == [150, 150, 150, 205])
        #expect(cells.allSatisfy { $0.width == 120 })
    }

    @Test func aGridsColumnsLineUp() {
        let cells = boxes {
            Grid(alignment: .topLeading, horizontalSpacing: 10, verticalSpacing: 0) {
                ForEach([30.0, 90], id: \.self) { width in
                    GridRow {
                        Color.red.frame(width: width, height: 20)
                        Color.blue
                    }
                }
            }
        }
        #expect(cells.map(\.origin) == [(0, 0), (100, 0), (0, 200), (100, 200)].map { CGPoint(x: $0, y: $1) })
        #expect(cells[3].size == CGSize(width: 300, height: 200))
    }

    @Test func aLayoutPlacesItsViews() {
        #expect(boxes { Diagonal()({ ForEach(0..<3) { _ in Color.red } }) }.map(\.midY) == [0, 50, 100])
    }

    @Test func textSharesABaseline() {
        let player = Player {
            HStack(alignment: .firstTextBaseline) {
                Text("big").font(.system(size: 50))
                Text("small").font(.system(size: 25)).padding(7)
            }
        }
        let tops = player.frame.report.accessibilityElements.map(\.frame.minY)
        #expect(tops[1] - tops[0] == 24)
    }

    @Test func linksAndTabsChangeThePage() throws {
        let player = Player {
            TabView {
                NavigationStack { NavigationLink("Go") { Text("inner") } }.tabItem { Text("One") }
                Text("second").tabItem { Text("Two") }
            }
        }
        try player.click("Go")
        #expect(player.texts.contains("inner") && !player.texts.contains("second"))
        try player.click("Back")
        #expect(!player.texts.contains("inner"))
        try player.click("Two")
        #expect(player.texts.contains("second"))
    }

    @Test func preferencesAreReducedAndFollowAResize() {
        var seen: [[CGFloat]] = []
        let player = Player {
            HStack(spacing: 0) {
                Color.red.frame(width: 10).preference(key: WidthKey.self, value: [10])
                GeometryReader { Color.clear.preference(key: WidthKey.self, value: [$0.size.width]) }
            }
            .onPreferenceChange(WidthKey.self) { seen.append($0) }
        }
        let first = player.size.width
        player.size.width = 110
        #expect(seen == [[10, first - 10], [10, 100]])
    }

    @Test func aContainerRelativeFrameFollowsAResize() {
        #expect(boxes { Color.red.containerRelativeFrame(.horizontal) { width, _ in width / 8 } }.map(\.width) == [50])
    }

    @Test func aTransitioningTextShowsBothWords() {
        struct Counter: View {
            let count: Count
            var body: some View { Text("\(count.value)").contentTransition(.numericText()) }
        }
        let count = Count()
        let player = Player { Counter(count: count) }
        player.change(with: .linear(duration: 1)) { count.value = 2 }
        player.advance(to: 0.25)
        #expect(player.lines.map(\.text) == ["1", "2"] && player.lines.map(\.opacity) == [0.75, 0.25])
    }

    @Test func colorsGiveBackTheirComponents() {
        var hue: CGFloat = 0
        var saturation: CGFloat = 0
        var brightness: CGFloat = 0
        for given in stride(from: 0.05, to: 1, by: 0.1) {
            UIColor(Color(hue: given, saturation: 0.5, brightness: 0.8))
                .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
            #expect(abs(hue - given) + abs(saturation - 0.5) + abs(brightness - 0.8) < 1e-9)
        }
    }
}
