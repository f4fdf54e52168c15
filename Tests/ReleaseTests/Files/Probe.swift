import SwiftUI

/// A stage of 200 by 100 points, in which a red square of 20 moves right at 100 points a second.
struct Stage: View {
    var body: some View {
        TimelineView(.animation) { timeline in
            Rectangle()
                .fill(Color(red: 1, green: 0, blue: 0))
                .frame(width: 20, height: 20)
                .position(x: 20 + 100 * timeline.date.timeIntervalSinceReferenceDate, y: 50)
        }
        .frame(width: 200, height: 100)
        .accessibilityIdentifier("stage")
    }
}

/// Shows the input that it has had, its appearance and a random number.
struct ContentView: View {
    @State private var log: [String] = []
    @State private var first = 0.0
    @State private var second = 0.0
    @State private var third = 0.0
    @State private var isOn = false
    @State private var count = 0
    @State private var fill = "solid"
    @State private var mail = ""
    @State private var lottery = Int.random(in: 0..<Int.max)
    @Environment(\.colorScheme) private var scheme

    var body: some View {
        ZStack(alignment: .topLeading) {
            Color.clear
            Stage()
            Color.blue
                .frame(width: 200, height: 100)
                .onTapGesture { log.append("tap") }
                .accessibilityIdentifier("target")
                .padding(.leading, 200)
            Color.green
                .frame(width: 200, height: 100)
                .gesture(
                    DragGesture().onEnded {
                        log.append("drag \(Int($0.translation.width)) \(Int($0.translation.height))")
                    }
                )
                .padding(.leading, 400)
            VStack {
                Text(verbatim: "log:" + log.joined(separator: ","))
                Button("One") { log.append("one") }
                Button("a@b") { log.append("at") }
                Button("Hidden") { log.append("named") }.accessibilityLabel("Named")
                Toggle("Light", isOn: $isOn)
                Slider(value: $first, in: 0...10, step: 2) { Text("Even") }
                Slider(value: $second, in: 0...10, step: 1) { Text("x=y") }
                Slider(value: $third, in: 0...10, step: 1) { Text("1") }
                Stepper("Count", value: $count, in: 0...9)
                Picker("Fill", selection: $fill) { ForEach(["solid", "dotted"], id: \.self) { Text($0) } }
                TextField("Mail", text: $mail)
                Text(verbatim: "form:\(count) \(fill) \(mail)")
                Text(verbatim: "dark:\(scheme == .dark)")
                Text(verbatim: "lottery:\(lottery)")
            }
            .frame(width: 400)
            .padding(.top, 120)
        }
    }
}
