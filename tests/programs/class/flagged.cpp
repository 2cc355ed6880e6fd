// wheel lab
#include<iostream>
#include<iomanip>
#include<string>
#include<cstdlib>
#include<time.h>
using namespace std;
const int MAX_CIRCLES=11,CENTER_CIRCLE_INDEX=10;
void fillTheWheel(int arr[],int size);
bool matchingSums(int wheel[]);
void randomizeTheContents(int size,int arr[]);
void displayWheelContents(int arr[],int size);
int main(){
int arr[MAX_CIRCLES]={0};
int tries=0;
bool done;
unsigned seed=time(0);
srand(seed);
fillTheWheel(arr,MAX_CIRCLES);
done=matchingSums(arr);
while(done!=true){
tries+=1;
randomizeTheContents(MAX_CIRCLES,arr);
done=matchingSums(arr);
//cout<<"test "<<tries<<endl;
}
string message="After "+to_string(tries)+" unsuccessful attempts, the following solution was found:";
cout<<message<<endl;
displayWheelContents(arr,MAX_CIRCLES);
return 0;}
void fillTheWheel(int arr[],int size){
int num=1;
for(int i=0;i<size;i++){arr[i]=num;num++;}}
GIVEN
void randomizeTheContents(int size,int arr[]){
for(int i=0;i<size;i++){
int j=rand()%size;
int hold=arr[j];
arr[j]=arr[i];
arr[i]=hold;}}
void displayWheelContents(int arr[],int size){
cout<<"* Outside circles (clockwise from the top):"<<endl;
cout<<endl;
for(int i=0;i<size-1;i++){cout<<right<<setw(4)<<arr[i];}
cout<<endl;
cout<<endl;
cout<<endl;
cout<<"* Center circle: "<<arr[CENTER_CIRCLE_INDEX]<<endl;}
