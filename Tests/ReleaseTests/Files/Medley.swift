import Combine
import SwiftUI

// As on iOS, the names of UIKit, QuartzCore, Core Graphics, Observation and Foundation come with SwiftUI.
final class Counter: ObservableObject {
    @Published var count = 0
    let presses = PassthroughSubject<Int, Never>()
    private var subscriptions: Set<AnyCancellable> = []

    init() { presses.map { $0 * 2 }.sink { [unowned self] in count += $0 }.store(in: &subscriptions) }
}

@Observable final class Settings {
    var isOn = false
}

extension EnvironmentValues {
    @Entry var unit = "none"
}

struct WidthKey: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

@Animatable struct Bar: Shape {
    var length: Double
    @AnimatableIgnored var height = 20.0

    func path(in rect: CGRect) -> Path {
        Path(UIBezierPath(rect: CGRect(x: 0, y: 0, width: length, height: height)).cgPath)
    }
}

struct Shift: GeometryEffect {
    var animatableData: CGFloat

    func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CATransform3DMakeTranslation(animatableData, 0, 0))
    }
}

/// Lanes of 200 by 20 points, from the top left corner down.
struct Lanes: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        CGSize(width: 200, height: 20 * subviews.count)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        for (index, subview) in subviews.enumerated() {
            let corner = CGPoint(x: bounds.minX, y: bounds.minY + 20 * CGFloat(index))
            subview.place(at: corner, proposal: ProposedViewSize(width: 200, height: 20))
        }
    }
}

struct Faded: ViewModifier {
    func body(content: Content) -> some View { content.opacity(0.9).blur(radius: 1).shadow(radius: 2) }
}

struct Pressed: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View {
        configuration.label.padding(4).scaleEffect(configuration.isPressed ? 0.9 : 1)
    }
}

struct Readout: View {
    @EnvironmentObject private var counter: Counter
    @Environment(\.unit) private var unit
    @Bindable var settings: Settings

    var body: some View {
        Text("\(counter.count) \(unit)")
        Toggle("Switch", isOn: $settings.isOn)
    }
}

/// Views whose look is free to be corrected, and which only have to compile and draw.
struct Decorations: View {
    @Namespace private var space
    @State private var choice = 0

    var body: some View {
        Grid {
            GridRow {
                Circle().trim(from: 0, to: 0.5).stroke(.tint, style: StrokeStyle(lineWidth: 2, dash: [3, 1]))
                Capsule().strokeBorder(AngularGradient(colors: [.red, .blue], center: .center), lineWidth: 2)
                UnevenRoundedRectangle(topLeadingRadius: 8).fill(.ultraThinMaterial).modifier(Faded())
                Ellipse().fill(.orange.gradient).rotation3DEffect(.degrees(30), axis: (x: 0, y: 1, z: 0))
            }
            GridRow {
                RadialGradient(colors: [.mint, .clear], center: .top, startRadius: 0, endRadius: 9).mask { Circle() }
                Color(#colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)).matchedGeometryEffect(id: 1, in: space)
                Color.pink.phaseAnimator([0.0, 1.0]) { $0.hueRotation(.radians($1)) }.blendMode(.multiply)
                ProgressView(value: 0.5).transition(.scale.combined(with: .opacity))
            }
        }
        .frame(height: 60)
        Picker("Choice", selection: $choice) { ForEach(0..<2) { Text("Choice \($0)").tag($0) } }
        ScrollView { LazyVGrid(columns: [GridItem(.flexible())]) { Text("Cell").font(.title.bold()).kerning(1) } }
            .frame(height: 60)
    }
}

struct ContentView: View {
    @StateObject private var counter = Counter()
    @State private var settings = Settings()
    @State private var length = 0.0
    @State private var width: CGFloat = 0
    @State private var ticks = 0
    @State private var events: [String] = []
    private let timer = Timer.publish(every: 0.4, on: .main, in: .common).autoconnect()
    private let ink = Color(uiColor: UIColor(red: 0, green: 0, blue: 1, alpha: 1))

    var body: some View {
        VStack {
            lanes.accessibilityIdentifier("stage")
            Button("Go") {
                counter.presses.send(21)
                withAnimation(.linear(duration: 2)) {
                    length = 200
                } completion: {
                    events.append("done")
                }
            }
            .buttonStyle(Pressed())
            Readout(settings: settings).environmentObject(counter).environment(\.unit, "points")
            Text("width \(width, specifier: "%.1f")")
            Text(verbatim: "screen \(Int(UIScreen.main.bounds.width))")
            Text("ticks \(ticks)").onReceive(timer) { _ in ticks += 1 }
            Text(verbatim: events.joined(separator: ","))
            Decorations()
        }
        .onPreferenceChange(WidthKey.self) { width = $0 }
        .onChange(of: settings.isOn) { _, isOn in events.append("switch \(isOn)") }
        .onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 0.25) { events.append("after") } }
        .task {
            try? await Task.sleep(for: .seconds(0.5))
            events.append("slept")
        }
    }

    /// A second after the button is pressed, each lane is blue up to its middle.
    private var lanes: some View {
        Lanes {
            Bar(length: length).fill(ink)
            Bar(length: 200).fill(ink).modifier(Shift(animatableData: length - 200)).clipped()
            Rectangle().fill(ink).scaleEffect(x: length / 200, anchor: .leading)
            Bar(length: 200).intersection(Bar(length: 100)).fill(ink)
            Canvas { context, size in
                context.scaleBy(x: 0.5, y: 1)
                context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(ink))
            }
            KeyframeAnimator(initialValue: 0.0) {
                Bar(length: $0).fill(ink)
            } keyframes: { _ in
                LinearKeyframe(200, duration: 2)
            }
            GeometryReader { proxy in
                ink.frame(width: proxy.size.width / 2).preference(key: WidthKey.self, value: proxy.size.width)
            }
        }
    }
}
