import SwiftUI
import Testing

/// Spells types and declarations as Apple's SDK does. Most of what these tests check is that they compile.
@MainActor @Suite struct SignatureTests {
    private func firstText(_ view: some View) -> String? { Player { view }.texts.first }

    @Test func containersHaveTheirGenericParameters() {
        let list: List<Never, Text> = List { Text("a") }
        let form: Form<Text> = Form { Text("a") }
        let tabs: TabView<Int, Text> = TabView { Text("a") }
        let chosenTabs: TabView<String, Text> = TabView(selection: .constant("a")) { Text("a") }
        let stack: NavigationStack<NavigationPath, Text> = NavigationStack { Text("a") }
        let typedStack: NavigationStack<[Int], Text> = NavigationStack(path: .constant([Int]())) { Text("a") }
        let navigation: NavigationView<Text> = NavigationView { Text("a") }
        let split: NavigationSplitView<Text, EmptyView, Spacer> = NavigationSplitView {
            Text("a")
        } detail: {
            Spacer()
        }
        let views: [any View] = [list, form, tabs, chosenTabs, stack, typedStack, navigation, split]
        #expect(views.map { firstText($0) } == Array(repeating: "a", count: 8))
    }

    @Test func aProgressViewIsGenericOverBothLabels() {
        let spinner: ProgressView<EmptyView, EmptyView> = ProgressView()
        let titled: ProgressView<Text, EmptyView> = ProgressView("a", value: 0.5)
        let described: ProgressView<Text, Text> = ProgressView(value: 0.5) {
            Text("b")
        } currentValueLabel: {
            Text("c")
        }
        #expect(
            Player {
                VStack {
                    spinner
                    titled
                    described
                }
            }.texts == ["a", "b", "c"])
    }

    @Test func aCanvasIsGenericOverItsSymbols() {
        let log = Log()
        let plain: Canvas<EmptyView> = Canvas { _, _ in log.note("plain") }
        let withSymbols: Canvas<Circle> = Canvas { _, _ in
            log.note("symbols")
        } symbols: {
            Circle()
        }
        _ = Player {
            VStack {
                plain
                withSymbols
            }
        }
        #expect(log.take() == ["plain", "symbols"])
    }

    @Test func toolbarItemsAndGroupsAreTypesOfTheirOwn() {
        let item: ToolbarItem<Void, Text> = ToolbarItem(placement: .topBarTrailing) { Text("item") }
        let named: ToolbarItem<String, Text> = ToolbarItem(id: "n", placement: .principal) { Text("named") }
        let group: ToolbarItemGroup<TupleView<(Text, Text)>> = ToolbarItemGroup(placement: .bottomBar) {
            Text("a")
            Text("b")
        }
        let player = Player.phone {
            NavigationStack {
                Color.red.toolbar {
                    item
                    named
                    group
                }
            }
        }
        #expect(
            ["item", "named", "a", "b"].map { player.place(of: $0).map { $0.y > 700 } } == [false, false, true, true])
    }

    @Test func listStylesConformToAProtocol() {
        func left(_ style: some ListStyle) -> Double? {
            Player.phone { List { Text("a") }.listStyle(style) }.place(of: "a")?.x.native
        }
        let styles: [any ListStyle] = [
            DefaultListStyle(), PlainListStyle(), InsetListStyle(), GroupedListStyle(), InsetGroupedListStyle(),
            SidebarListStyle(),
        ]
        let shorthands = [
            left(.automatic), left(.plain), left(.inset), left(.grouped), left(.insetGrouped), left(.sidebar),
        ]
        #expect(styles.map { left($0) } == shorthands)
        #expect(left(.plain) != left(.insetGrouped) && left(.automatic) == left(.insetGrouped))
    }

    @Test func tabViewStylesConformToAProtocol() {
        func buttons(_ style: some TabViewStyle, dots: some IndexViewStyle = PageIndexViewStyle()) -> [String] {
            Player { TabView { Color.red.tabItem { Text("a") } }.tabViewStyle(style).indexViewStyle(dots) }.buttons
        }
        let mode: PageTabViewStyle.IndexDisplayMode = .never
        #expect(buttons(DefaultTabViewStyle()) == ["a"] && buttons(.automatic) == ["a"])
        #expect(buttons(PageTabViewStyle(indexDisplayMode: mode)) == [])
        #expect(buttons(.page, dots: .page(backgroundDisplayMode: .always)) == [])
    }

    @Test func datePickerAndNavigationViewStylesConformToProtocols() {
        func texts(_ style: some DatePickerStyle, in navigation: some NavigationViewStyle) -> [String] {
            Player(height: 500) {
                NavigationView { DatePicker("Day", selection: .constant(.distantFuture)).datePickerStyle(style) }
                    .navigationViewStyle(navigation)
            }.texts
        }
        #expect(texts(CompactDatePickerStyle(), in: StackNavigationViewStyle()).contains("Day"))
        #expect(texts(.graphical, in: .stack).contains("MON"))
    }

    @Test func transformedShapesKeepTheirTypes() {
        let moved: OffsetShape<Rectangle> = Rectangle().offset(CGPoint(x: 1, y: 2))
        #expect(moved.offset == CGSize(width: 1, height: 2))
        // With no type asked for, too.
        let scaled = Circle().scale(2)
        let turned = scaled.rotation(.degrees(90))
        let transformed = turned.transform(.identity)
        #expect(type(of: transformed) == TransformedShape<RotatedShape<ScaledShape<Circle>>>.self)
        #expect(transformed.shape.shape.scale.width == 2)
    }

    @Test func containerRelativeShapeIsNotRectangle() {
        let shape: any InsettableShape = ContainerRelativeShape()
        let rect = CGRect(x: 0, y: 0, width: 3, height: 4)
        #expect(!(shape is Rectangle) && shape.path(in: rect) == Path(rect))
    }

    @Test func erasedValuesAnimateWithoutEmptyData() {
        #expect(MemoryLayout<EmptyAnimatableData>.size == 0)
        var shape = AnyShape(Bar(length: 10))
        let data: _AnyAnimatableData = shape.animatableData
        shape.animatableData = data + data
        #expect(shape.path(in: .zero).boundingRect.width == 20)
    }

    @Test func oneDeclarationWithDefaultsServesEveryCall() {
        let namespace = Namespace().wrappedValue
        let text: Text = Text("a", comment: "").underline().strikethrough(color: .red)
        let view = LazyVStack(pinnedViews: .sectionHeaders) { LazyHStack { text } }
            .underline().strikethrough(pattern: .dot).blur(radius: 0).matchedGeometryEffect(id: 1, in: namespace)
            .scrollIndicators(.never).pickerStyle(.segmented)
            .gesture(TapGesture()).gesture(TapGesture(), including: .subviews)
            .onLongPressGesture {}.onLongPressGesture(pressing: nil) {}
            .onLongPressGesture(perform: {}, onPressingChanged: nil)
        #expect(firstText(view) == "a")
        #expect(Color.red.mix(with: .blue, by: 0.3) == Color.red.mix(with: .blue, by: 0.3, in: .perceptual))
    }

    @Test func anOptionalGestureIsAGestureThatLeavesPressesToOthersWhenNil() {
        func erased(_ gesture: some Gesture<Void>) -> AnyGesture<Void> { AnyGesture(gesture) }
        let log = Log()
        let isOn = Source(true)
        let player = Player {
            Color.blue.gesture(erased(isOn.value ? TapGesture().onEnded { log.note("inner") } : nil))
                .onTapGesture { log.note("outer") }
        }
        player.click(at: point(5, 5))
        player.change { isOn.value = false }
        player.wait(1)
        player.click(at: point(5, 5))
        #expect(log.take() == ["inner", "outer"])
    }

    @Test func anOverlaidStyleReachesIntoTheUnsafeMargins() {
        #expect(Player.phone { Color.red.overlay(Color.blue) }.boxes.last == [0, 0, 393, 852])
        let inside = Player.phone { Color.red.overlay(.blue, ignoresSafeAreaEdges: []) }.boxes
        #expect(inside[1] == inside[0] && inside[0][3] < 852)
    }

    @Test func makingABlurOpaqueKeepsTheViewsState() throws {
        let isOpaque = Source(false)
        let player = Player { VStack { Counter() }.blur(radius: 2, opaque: isOpaque.value) }
        try player.click("count")
        player.change { isOpaque.value = true }
        #expect(player.texts.contains("count 1"))
        #expect(player.lines.allSatisfy { if case .clip = $0.effects.first { true } else { false } })
    }
}
